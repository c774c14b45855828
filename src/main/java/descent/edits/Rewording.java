package descent.edits;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** Repairs of a name that the compiler cannot find, or cannot use where it stands. */
final class Rewording {
  private static final int NAMES_TRIED = 6;
  private static final List<String> BEFORE_A_NAME =
      List.of("Math.", "double ", "int ", "double[] ", "new ");
  private static final List<String> HOMES =
      List.of(
          "java.util.",
          "java.util.stream.",
          "java.util.function.",
          "descent.core.",
          "org.apache.commons.math3.linear.",
          "org.apache.commons.math3.util.",
          "net.jqwik.api.",
          "net.jqwik.api.constraints.",
          "org.junit.jupiter.api.",
          "static descent.core.Vectors.",
          "static java.lang.Math.",
          "static org.assertj.core.api.Assertions.");
  private static final Map<String, List<String>> MISTAKEN =
      Map.ofEntries(
          Map.entry("length", List.of("length()", "size()", "rows()")),
          Map.entry("size", List.of("length", "rows")),
          Map.entry("ln", List.of("log")),
          Map.entry("int", List.of("double", "Integer")),
          Map.entry("float", List.of("double")),
          Map.entry("double", List.of("int", "double[]", "Double")),
          Map.entry("private", List.of("public", "private static")),
          Map.entry("=", List.of("==")),
          Map.entry(",", List.of(";")),
          Map.entry(";", List.of(",")),
          Map.entry(":", List.of(";")),
          Map.entry(")", List.of("]")),
          Map.entry("]", List.of(")")));

  private Rewording() {}

  static void propose(Tokens tokens, int at, List<String> methods) {
    int named = tokens.text(at).equals(".") && at + 1 < tokens.all.size() ? at + 1 : at;
    MatchResult name = tokens.all.get(named);
    if (tokens.isName(named)) {
      respell(tokens, named, tokens.all.stream().map(MatchResult::group));
      if (tokens.text(named + 1).equals("(")) {
        respell(tokens, named, methods.stream());
        // A function that is held in a variable is not called as a method is.
        tokens.change(named, named, function -> function + ".apply");
      }
      supply(tokens, name);
      IntStream.range(1, tokens.all.size())
          .filter(
              k -> tokens.text(k).equals(name.group()) && tokens.text(k - 1).matches("\\w+|[]>]"))
          .forEach(k -> redeclare(tokens, k));
    }
    int first = tokens.statementAt(named);
    IntStream.rangeClosed(first, Math.max(named, tokens.reach(first, 1, "[;{}]")))
        .forEach(k -> mistaken(tokens, k));
  }

  static void mistaken(Tokens tokens, int index) {
    MISTAKEN
        .getOrDefault(tokens.text(index), List.of())
        .forEach(other -> tokens.change(index, index, any -> other));
  }

  private static void respell(Tokens tokens, int named, Stream<String> others) {
    String name = tokens.text(named);
    JaroWinklerSimilarity likeness = new JaroWinklerSimilarity();
    others
        .distinct()
        .filter(other -> other.matches("[A-Za-z]\\w*") && !other.equals(name))
        .sorted(Comparator.comparing(other -> -likeness.apply(lower(other), lower(name))))
        .limit(NAMES_TRIED)
        .forEach(
            other -> {
              tokens.change(named, named, any -> other);
              everywhere(tokens, tokens.all.get(named), "", other);
            });
  }

  private static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static void supply(Tokens tokens, MatchResult name) {
    BEFORE_A_NAME.forEach(prefix -> tokens.change(name.start(), name.start(), prefix));
    int top = tokens.code.indexOf(';') + 1;
    for (String home : HOMES) {
      String line = "import " + home + name.group() + ";";
      tokens.add(
          name.start(),
          "Add `" + line + "` at the top.",
          List.of(new Edit.Splice(top, top, Edit.BREAK + line)));
    }
    tokens.change(name.end(), name.end(), " = 0");
    everywhere(tokens, name, "(?<=\\.\\w{1,30})(?!\\()", name.group() + "()");
    everywhere(tokens, name, "\\(\\)", name.group());
    everywhere(tokens, name, "\\(\\)", "length");
  }

  private static void everywhere(Tokens tokens, MatchResult name, String after, String instead) {
    String old = name.group() + (after.startsWith("\\(") ? "()" : "");
    String pattern = "\\b" + name.group() + "\\b" + after;
    tokens.changeEverywhere(
        name.start(), pattern, instead, "Write `" + instead + "` for each `" + old + "`.");
  }

  /** Takes a place where the name may be declared. */
  private static void redeclare(Tokens tokens, int named) {
    int first = tokens.reach(named - 1, -1, "[;{},]");
    if (first >= named || tokens.text(first).matches("return|new|else")) {
      return;
    }
    MatchResult name = tokens.all.get(named);
    int start = tokens.all.get(first).start();
    for (int k = first; k < named; k++) {
      mistaken(tokens, k);
      if (tokens.text(k).matches("final|static")) {
        tokens.change(k, k, any -> "");
      }
    }
    tokens.change(start, start, "static ");
    tokens.change(start, name.start(), "");
    tokens.change(name.end(), name.end(), " = 0");
    tokens.change(name.end(), name.end(), " = 1");
    String type = tokens.text(first, named - 1).replace("final ", "");
    String declaration =
        type + " " + name.group() + (type.matches("int|long|double") ? " = 0;" : " = null;");
    // Its scope may end too soon. Each block around it is tried, and so is each place before a
    // loop.
    for (int k = first - 1, depth = 0; k > 0 && !tokens.text(k).matches("public|private"); k--) {
      depth += tokens.text(k).equals("}") ? 1 : tokens.text(k).equals("{") ? -1 : 0;
      if (depth <= 0 && tokens.text(k).matches("for|while|if|do")) {
        int before = tokens.all.get(k).start();
        tokens.add(
            name.start(),
            "Declare `" + name.group() + "` before line " + tokens.lineOf(before) + ".",
            List.of(
                new Edit.Splice(before, before, declaration + Edit.BREAK),
                new Edit.Splice(start, name.start(), "")));
      }
    }
  }
}
