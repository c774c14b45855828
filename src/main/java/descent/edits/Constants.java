package descent.edits;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Another constant, or a whole number that is off by one. */
final class Constants {
  private static final Pattern NUMBER =
      Pattern.compile("(?<![\\w.])(0|[1-9]\\d{0,8})(\\.\\d{1,9})?(e-?\\d\\d?)?(?![\\w])");
  private static final List<String> EXTREMES =
      List.of("Double.NEGATIVE_INFINITY", "Double.POSITIVE_INFINITY");
  private static final int MOST = 16;

  private Constants() {}

  static List<String> in(String text) {
    return Stream.concat(
            Stream.of("0", "1", "2", "0.5"), NUMBER.matcher(text).results().map(MatchResult::group))
        .distinct()
        .limit(MOST)
        .toList();
  }

  static void propose(Node node, Edits edits) {
    if (!node.isValue() || !Operators.isNumber(node)) {
      return;
    }
    boolean real = node.type().equals("double") || isTakenAsDouble(node);
    if (node.tree instanceof LiteralTree literal && literal.getValue() instanceof Number number) {
      if (node.isInt()) {
        edits.replace(Kind.OFF_BY_ONE, 1, node, Phrase.of("" + (number.longValue() + 1)));
        edits.replace(Kind.OFF_BY_ONE, 1, node, Phrase.of("" + (number.longValue() - 1)));
      }
      others(node, real, edits);
    } else if (node.is(Tree.Kind.MEMBER_SELECT) && node.text().startsWith("Double.")) {
      others(node, true, edits);
    } else if (node.isInt() && !node.outerOperator().matches("[-+]")) {
      edits.replace(Kind.OFF_BY_ONE, 1, node, node.phrase().then("+", "1"));
      edits.replace(Kind.OFF_BY_ONE, 1, node, node.phrase().then("-", "1"));
    }
    if (Terms.isTerm(node) || node.parent.is(Tree.Kind.VARIABLE, Tree.Kind.RETURN)) {
      String point = node.isDouble() ? ".0" : "";
      List.of("0", "1").forEach(digit -> edits.rewrite(Kind.NUMBER, 2, node, digit + point));
    }
  }

  private static void others(Node node, boolean real, Edits edits) {
    for (String number : edits.numbers) {
      boolean whole = number.matches("\\d+");
      if (whole && node.isInt()) {
        edits.rewrite(Kind.NUMBER, 1, node, number);
      } else if (real) {
        edits.rewrite(Kind.NUMBER, 1, node, whole ? number + ".0" : number);
      }
    }
    if (real && !node.outerOperator().matches("[-+*/]")) {
      EXTREMES.forEach(extreme -> edits.rewrite(Kind.NUMBER, 1, node, extreme));
    }
  }

  /** Says whether a double could stand where this number does. */
  static boolean isTakenAsDouble(Node node) {
    Node parent = node.parent;
    if (parent.is(Tree.Kind.PARENTHESIZED) || parent.operator().matches("[-+*/]")) {
      return parent.type().equals("double") || isTakenAsDouble(parent);
    }
    return parent.operator().matches("[<>]=?")
        || (parent.type().equals("double")
            && !parent.is(Tree.Kind.ARRAY_ACCESS)
            && parent.method().isEmpty())
        || parent.parameterFor(node).equals("double")
        || (parent.is(Tree.Kind.RETURN)
            && parent
                .around(outer -> outer.is(Tree.Kind.METHOD, Tree.Kind.LAMBDA_EXPRESSION))
                .filter(method -> method.type().endsWith(")double"))
                .isPresent());
  }
}
