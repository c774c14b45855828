package descent.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Repairs of a statement whose names are sound, but whose types or flow are not. */
final class Retyping {
  private static final String STOPS = "[;{},=?:]|return";
  private static final String OPERATORS = STOPS + "|[-+*/%^<>&|!]";
  private static final List<String> CONVERSIONS =
      List.of(
          "(int) %s",
          "(int) (%s)",
          "%s.toArray()",
          "%s.getData()",
          "%s.getAsDouble()",
          "%s.length",
          "new int[] {%s}",
          "new double[] {%s}",
          "new org.apache.commons.math3.linear.ArrayRealVector(%s)",
          "org.apache.commons.math3.linear.MatrixUtils.createRealMatrix(%s)",
          "%s.stream().mapToInt(each -> each).toArray()");

  private Retyping() {}

  static void propose(Tokens tokens, int at) {
    int first = tokens.statementAt(at);
    int last = Math.max(first, tokens.reach(first, 1, "[;{}]"));
    powers(tokens, at);
    if (tokens.text(at).equals("}")) {
      returns(tokens, at);
    } else if (tokens.isName(at)) {
      copies(tokens, at);
      indexes(tokens, at, at);
    }
    for (int start = first; start <= last; start++) {
      int end = tokens.reach(start, 1, STOPS);
      if (tokens.text(start - 1).matches("[(\\[,=]|return") && end >= start) {
        for (String conversion : CONVERSIONS) {
          tokens.change(start, end, conversion::formatted);
        }
        arguments(tokens, start, end);
      } else if (tokens.text(start + 1).matches("[-+*/=;)]")
          && tokens.text(start).matches("[A-Za-z]\\w*|]")) {
        indexes(tokens, at, start);
      }
    }
    if (last + 1 < tokens.all.size()) {
      tokens.change(first, last + 1, any -> "");
    }
  }

  /** Java has neither ^ nor ** for a power. */
  static void powers(Tokens tokens, int at) {
    List<Edit.Splice> splices = new ArrayList<>();
    for (int k = 1; k + 2 < tokens.all.size(); k++) {
      int after =
          tokens.text(k).equals("^")
              ? k + 1
              : (tokens.text(k) + tokens.text(k + 1)).equals("**") ? k + 2 : 0;
      if (after > 0) {
        int start = tokens.all.get(tokens.reach(k - 1, -1, OPERATORS)).start();
        int end = tokens.all.get(tokens.reach(after, 1, OPERATORS)).end();
        splices.add(new Edit.Splice(start, start, "Math.pow("));
        splices.add(
            new Edit.Splice(tokens.all.get(k).start(), tokens.all.get(after).start(), ", "));
        splices.add(new Edit.Splice(end, end, ")"));
      }
    }
    boolean apart =
        IntStream.range(1, splices.size())
            .allMatch(k -> splices.get(k - 1).end() <= splices.get(k).start());
    if (!splices.isEmpty() && apart) {
      tokens.add(tokens.all.get(at).start(), "Write each power with `Math.pow`.", splices);
    }
  }

  /** One may be left over, or two the wrong way round. */
  private static void arguments(Tokens tokens, int start, int end) {
    int next = tokens.reach(end + 2, 1, STOPS);
    if (tokens.text(end + 1).equals(",") && next >= end + 2) {
      String one = tokens.text(start, end);
      String other = tokens.text(end + 2, next);
      List.of(other + ", " + one, one, other)
          .forEach(instead -> tokens.change(start, next, any -> instead));
    }
  }

  /** An array may stand where one of its entries should. */
  private static void indexes(Tokens tokens, int at, int array) {
    IntStream.range(0, at)
        .filter(k -> (tokens.text(k) + tokens.text(k + 1)).equals("for("))
        .mapToObj(k -> tokens.text(k + 3))
        .distinct()
        .forEach(index -> tokens.change(array, array, name -> name + "[" + index + "]"));
  }

  private static void returns(Tokens tokens, int at) {
    List<String> results = new ArrayList<>(List.of("0"));
    for (int k = at; k > 0 && !tokens.text(k).matches("public|private"); k--) {
      if (tokens.isName(k) && tokens.text(k + 1).equals("=")) {
        results.add(tokens.text(k));
      }
    }
    int before = tokens.all.get(at).start();
    results.stream()
        .distinct()
        .forEach(result -> tokens.change(before, before, "return " + result + ";" + Edit.BREAK));
  }

  /** A lambda cannot use a variable that changes, but it can use a copy. */
  private static void copies(Tokens tokens, int at) {
    String name = tokens.text(at);
    int first = tokens.statementAt(at);
    int start = tokens.all.get(first).start();
    List<Edit.Splice> splices = new ArrayList<>();
    splices.add(new Edit.Splice(start, start, "var " + name + "Now = " + name + ";" + Edit.BREAK));
    for (int k = at; k <= tokens.reach(first, 1, "[;{}]"); k++) {
      if (tokens.text(k).equals(name) && k > first) {
        splices.add(new Edit.Splice(tokens.all.get(k).end(), tokens.all.get(k).end(), "Now"));
      }
    }
    tokens.add(start, "Give the lambda a copy of `" + name + "` that does not change.", splices);
  }
}
