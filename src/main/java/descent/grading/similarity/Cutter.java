package descent.grading.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import javax.lang.model.SourceVersion;

/** Cuts code into statements, and numbers the names in each. The code need not compile. */
final class Cutter {
  private static final Set<String> HEADS = Set.of("for", "if", "while");
  private static final Set<String> NO_WORK = Set.of("import", "package");
  private static final Set<String> ORNAMENTS =
      Set.of("final", "private", "public", "static", "else");

  private final List<Passage> found = new ArrayList<>();
  private final List<MatchResult> open = new ArrayList<>();
  private int depth;

  private Cutter() {}

  static List<Passage> in(List<MatchResult> tokens) {
    Cutter statements = new Cutter();
    tokens.forEach(statements::take);
    statements.end();
    return statements.found;
  }

  /** The head of a loop or a branch stands alone, so that braces make no difference. */
  private void take(MatchResult token) {
    String text = token.group();
    boolean inHead = !open.isEmpty() && HEADS.contains(open.get(0).group());
    if (text.equals("{") || text.equals("}") || (text.equals(";") && !inHead)) {
      end();
    } else if (text.equals(".") && endsWith("this")) {
      open.remove(open.size() - 1);
    } else if (!ORNAMENTS.contains(text)) {
      open.add(token);
      depth += text.equals("(") ? 1 : text.equals(")") ? -1 : 0;
      if (inHead && depth == 0) {
        end();
      }
    }
  }

  private boolean endsWith(String text) {
    return !open.isEmpty() && open.get(open.size() - 1).group().equals(text);
  }

  private void end() {
    if (open.size() > 1 && !NO_WORK.contains(open.get(0).group())) {
      found.add(
          new Passage(
              new Trait(Trait.Kind.STATEMENT, form(), open.size()),
              open.get(0).start(),
              open.get(open.size() - 1).end()));
    }
    open.clear();
    depth = 0;
  }

  private String form() {
    Map<String, Integer> names = new HashMap<>();
    StringBuilder form = new StringBuilder();
    String before = "";
    for (MatchResult token : open) {
      String text = token.group();
      if (!before.equals(".") && isFreeToChoose(text)) {
        names.putIfAbsent(text, names.size());
        form.append('#').append(names.get(text));
      } else {
        form.append(text.startsWith("\"") ? "\"" : text);
      }
      form.append(' ');
      before = text;
    }
    return form.toString();
  }

  /** A name such as RealVector is taken for a type, and one such as N or EPS for a variable. */
  private static boolean isFreeToChoose(String word) {
    boolean type =
        word.length() > 2
            && Character.isUpperCase(word.charAt(0))
            && Character.isLowerCase(word.charAt(1));
    return !type && SourceVersion.isIdentifier(word) && !SourceVersion.isKeyword(word);
  }
}
