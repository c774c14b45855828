package descent.edits;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;

/** Another variable or value, in one place or all through a statement. */
final class Names {
  private Names() {}

  static void propose(Node node, Edits edits) {
    boolean literal = node.tree instanceof LiteralTree && Operators.isNumber(node);
    boolean variable = node.is(Tree.Kind.IDENTIFIER, Tree.Kind.MEMBER_SELECT);
    if (node.isValue() && (Terms.isTerm(node) || literal || !node.method().isEmpty())) {
      terms(node, variable, edits);
    } else if (node.isTarget() && variable) {
      assignable(node).forEach(name -> edits.rewrite(Kind.NAME, 2, node, name));
    }
    if (node.is(Tree.Kind.EXPRESSION_STATEMENT, Tree.Kind.RETURN, Tree.Kind.VARIABLE)) {
      throughout(node, edits);
    }
  }

  private static void terms(Node node, boolean variable, Edits edits) {
    Map<String, Variable> visible = node.program.visibleAt(node);
    for (Phrase term : edits.terms.of(node.type(), node)) {
      boolean named = visible.containsKey(term.text());
      boolean everyday =
          variable ? named || node.isInt() : named && node.is(Tree.Kind.DOUBLE_LITERAL);
      edits.replace(Kind.NAME, everyday ? 1 : 2, node, term);
      if (node.is(Tree.Kind.INT_LITERAL) && !node.outerOperator().matches("[-+*/]")) {
        // The first, where the last was meant.
        edits.replace(Kind.NAME, 2, node, term.then("-", "1"));
      }
    }
    if (node.isDouble() || (node.isInt() && Constants.isTakenAsDouble(node))) {
      String other = node.isInt() ? "double" : "int";
      edits.terms.of(other, node).forEach(term -> edits.replace(Kind.NAME, 3, node, term));
    }
  }

  private static List<String> assignable(Node target) {
    boolean movable =
        target
            .program
            .variableOf(target)
            .filter(old -> old.isAssignable() && old.isReadableAt(target))
            .isPresent();
    return target.program.visibleAt(target).entrySet().stream()
        .filter(other -> movable && other.getValue().type().equals(target.type()))
        .filter(other -> other.getValue().isAssignable() && !other.getValue().isParameter())
        .filter(
            other ->
                other.getValue().isCounter() == target.parent.parent.parent.is(Tree.Kind.FOR_LOOP))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** A name that is wrong in a statement is often wrong each time that it stands there. */
  private static void throughout(Node statement, Edits edits) {
    List<Node> names =
        statement.all().filter(part -> part.is(Tree.Kind.IDENTIFIER) && part.isValue()).toList();
    Map<String, Variable> visible = statement.program.visibleAt(statement);
    for (Node first : names) {
      List<Node> same = names.stream().filter(name -> name.text().equals(first.text())).toList();
      if (same.get(0) != first || !visible.containsKey(first.text())) {
        continue;
      }
      for (String other : visible.keySet()) {
        if (!visible.get(other).type().equals(first.type()) || other.equals(first.text())) {
          continue;
        }
        if (same.size() > 1) {
          String words = "Write `%s` in place of each `%s`.".formatted(other, first.text());
          edits.add(Kind.NAME, 1, first, whole(statement, same), words, each(same, other));
        }
        List<Node> others = names.stream().filter(name -> name.text().equals(other)).toList();
        if (!others.isEmpty() && others.get(0).start > first.start) {
          edits.add(
              Kind.SWAP,
              2,
              first,
              statement,
              "Swap `%s` and `%s`.".formatted(first.text(), other),
              org.apache.commons.lang3.ArrayUtils.addAll(
                  each(same, other), each(others, first.text())));
        }
      }
    }
  }

  private static Node whole(Node statement, List<Node> parts) {
    return parts.get(0).around(node -> parts.stream().allMatch(node::holds)).orElse(statement);
  }

  private static Edit.Splice[] each(List<Node> names, String instead) {
    return names.stream().map(name -> name.replacedBy(instead)).toArray(Edit.Splice[]::new);
  }
}
