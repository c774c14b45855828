package descent.edits;

import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;

/** Another operator, or a condition turned round. */
final class Operators {
  private static final List<List<String>> FAMILIES =
      List.of(
          List.of("+", "-", "*", "/"),
          List.of("%", "/"),
          List.of("=", "+=", "-=", "*=", "/="),
          List.of("<", "<=", ">", ">=", "==", "!="),
          List.of("&&", "||"));

  private Operators() {}

  static void propose(Node node, Edits edits) {
    String operator = node.operator();
    if (!operator.isEmpty()) {
      FAMILIES.stream()
          .filter(family -> family.contains(operator))
          .flatMap(List::stream)
          .filter(other -> fits(node, other))
          .forEach(other -> swap(node, other, edits));
    }
    if (node.isValue() && node.type().equals("boolean")) {
      turn(node, edits);
    }
    if (node.tree instanceof UnaryTree && node.target().isPresent()) {
      String name = node.target().get().text();
      for (String other : List.of(name + "++", "++" + name, name + "--", name + " + 1")) {
        if (node.isValue() || !other.endsWith("1")) {
          edits.replace(Kind.OFF_BY_ONE, 1, node, new Phrase(other, Phrase.bindingOf("+")));
        }
      }
    }
  }

  private static boolean fits(Node node, String other) {
    if (other.matches("&&|\\|\\||==|!=")) {
      return true;
    }
    Node left = node.children.get(0);
    boolean numbers = node.children.stream().allMatch(Operators::isNumber);
    return numbers
        && (!left.isTarget()
            || node.program
                .variableOf(left)
                .map(variable -> variable.isAssignable() && variable.isReadableAt(left))
                .orElse(true));
  }

  static boolean isNumber(Node node) {
    return node.type().matches("double|float|int|long|java.lang.(Double|Integer)");
  }

  private static void swap(Node node, String other, Edits edits) {
    Node left = node.children.get(0);
    Node right = node.children.get(1);
    if (!other.equals(node.operator())) {
      boolean comparison = node.type().equals("boolean");
      boolean sign = (node.operator() + other).matches("[-+]=?[-+]=?");
      edits.add(
          comparison ? Kind.CONDITION : sign ? Kind.SIGN : Kind.OPERATOR,
          1,
          right,
          node,
          "Write `%s` in place of the `%s` after `%s`."
              .formatted(other, node.operator(), left.text()),
          new Edit.Splice(left.end, right.start, " " + other + " "));
    }
  }

  private static void turn(Node condition, Edits edits) {
    edits.replace(Kind.CONDITION, 1, condition, condition.phrase().after("!"));
    String operator = condition.operator();
    if (operator.matches("[<>]=?") && condition.children.get(0).type().equals("double")) {
      // The same but for NaN.
      String opposite =
          (operator.startsWith("<") ? ">" : "<") + (operator.endsWith("=") ? "" : "=");
      Phrase turned =
          condition.children.get(0).phrase().then(opposite, condition.children.get(1).phrase());
      edits.replace(Kind.CONDITION, 1, condition, turned.after("!"));
    }
    Node owner =
        condition.parent.is(Tree.Kind.PARENTHESIZED) ? condition.parent.parent : condition.parent;
    if (owner.is(Tree.Kind.IF, Tree.Kind.CONDITIONAL_EXPRESSION)) {
      edits.rewrite(Kind.CONDITION, 2, condition, "true");
      edits.rewrite(Kind.CONDITION, 2, condition, "false");
    }
  }
}
