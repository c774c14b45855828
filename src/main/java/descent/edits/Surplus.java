package descent.edits;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;

/** Something taken out: an operand, a call around a value, or a whole statement. */
final class Surplus {
  private Surplus() {}

  static void propose(Node node, Edits edits) {
    if (node.isValue()) {
      Kind kind = kindOf(node);
      inner(node)
          .filter(part -> part.type().equals(node.type()) || widens(part, node))
          .forEach(part -> edits.replace(kind, 1, node, part.phrase()));
    } else if (node.is(Tree.Kind.EMPTY_STATEMENT) && !node.isStatement()) {
      // The next statement becomes the body, so the whole block changes shape.
      Node block = node.around(outer -> outer.is(Tree.Kind.BLOCK)).orElse(node);
      edits.add(Kind.DELETION, 1, node, block, "Take out the lone `;`.", node.replacedBy(""));
    } else if (node.isStatement() && isRemovable(node)) {
      edits.restate(Kind.DELETION, 1, node, "Take out the statement that begins on this line.", "");
    }
  }

  private static Kind kindOf(Node node) {
    if (node.method().matches("clone|copyOf|copy")) {
      return Kind.COPY;
    } else if (node.is(Tree.Kind.TYPE_CAST)) {
      return Kind.TYPE;
    }
    return node.is(Tree.Kind.UNARY_MINUS) ? Kind.SIGN : Kind.SURPLUS;
  }

  private static boolean widens(Node part, Node whole) {
    return Operators.isNumber(part)
        && Operators.isNumber(whole)
        && (whole.isDouble() || Constants.isTakenAsDouble(whole));
  }

  private static Stream<Node> inner(Node node) {
    List<Node> parts = node.children;
    if (node.is(Tree.Kind.CONDITIONAL_EXPRESSION, Tree.Kind.TYPE_CAST)) {
      return parts.stream().skip(1);
    } else if (node.tree instanceof BinaryTree
        || node.is(Tree.Kind.UNARY_MINUS, Tree.Kind.LOGICAL_COMPLEMENT)) {
      return parts.stream();
    }
    return Stream.concat(node.receiver().stream(), node.arguments().stream());
  }

  /** Says whether the code around a statement still compiles without it. */
  static boolean isRemovable(Node statement) {
    boolean last = statement.parent.children.get(statement.parent.children.size() - 1) == statement;
    boolean returns = statement.all().anyMatch(part -> part.is(Tree.Kind.RETURN));
    return !statement.is(Tree.Kind.VARIABLE, Tree.Kind.CLASS, Tree.Kind.RECORD)
        && !statement.text().matches("(this|super) ?\\(.*")
        && !(returns && last && !statement.parent.parent.isLoop() && !isInAPlainIf(statement))
        && statement.all().filter(Node::isTarget).noneMatch(Surplus::isFirstValue);
  }

  private static boolean isInAPlainIf(Node statement) {
    return statement.parent.parent.tree instanceof IfTree choice
        && choice.getElseStatement() == null;
  }

  private static boolean isFirstValue(Node target) {
    return target
        .program
        .variableOf(target)
        .filter(
            variable ->
                variable.has(javax.lang.model.element.Modifier.FINAL)
                    || (variable.declaration().isStatement() && variable.initializer().isEmpty()))
        .isPresent();
  }
}
