package descent.edits;

import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.stream.Stream;

/** Who holds which array: a copy, a change in place, or a result that is kept. */
final class Sharing {
  private Sharing() {}

  static void propose(Node node, Edits edits) {
    if (isHandedOn(node)) {
      copyOf(node).ifPresent(copy -> edits.replace(Kind.COPY, 1, node, Phrase.of(copy)));
    }
    if (node.method().equals("clone") && node.type().equals("double[][]")) {
      node.receiver()
          .flatMap(Sharing::copyOf)
          .ifPresent(copy -> edits.rewrite(Kind.COPY, 1, node, copy));
    }
    if (node.is(Tree.Kind.NEW_CLASS) && node.text().matches("new \\S*RealVector\\(\\w+\\)")) {
      edits.rewrite(Kind.COPY, 1, node, node.text().replace(")", ", false)"));
    }
    if (node.is(Tree.Kind.EXPRESSION_STATEMENT) && !node.parent.is(Tree.Kind.FOR_LOOP)) {
      Node action = node.children.get(0);
      if (action.operator().equals("=")
          && action.type().endsWith("[]")
          && Surplus.isRemovable(node)) {
        edits.rewrite(Kind.COPY, 1, node, inPlace(action.children.get(0), action.children.get(1)));
      }
      keepResult(node, action, edits);
    }
    if (node.is(Tree.Kind.BLOCK) && node.parent.is(Tree.Kind.METHOD) && !node.children.isEmpty()) {
      copyArguments(node, edits);
    }
  }

  private static boolean isHandedOn(Node node) {
    return node.isValue()
        && !node.is(Tree.Kind.NEW_ARRAY, Tree.Kind.NEW_CLASS)
        && !node.parent.is(Tree.Kind.ARRAY_ACCESS, Tree.Kind.MEMBER_SELECT)
        && !node.method().equals("clone");
  }

  private static Optional<String> copyOf(Node node) {
    String text = node.phrase().within(Phrase.TIGHTEST);
    String type = node.type();
    if (type.equals("double[][]")) {
      return Optional.of(
          "java.util.Arrays.stream(" + text + ").map(double[]::clone).toArray(double[][]::new)");
    } else if (type.matches("java\\.util\\.(Array)?List<.*")) {
      return Optional.of("new java.util.ArrayList<>(" + text + ")");
    } else if (type.matches(".*\\.Real(Vector|Matrix)")) {
      return Optional.of(text + ".copy()");
    }
    return type.endsWith("[]") ? Optional.of(text + ".clone()") : Optional.empty();
  }

  private static String inPlace(Node target, Node value) {
    return "System.arraycopy(%s, 0, %s, 0, %2$s.length);".formatted(value.text(), target.text());
  }

  /** {@code scale(2, d);} as {@code d = scale(2, d);} */
  private static void keepResult(Node statement, Node call, Edits edits) {
    Stream.concat(call.receiver().stream(), call.arguments().stream())
        .filter(given -> given.type().equals(call.type()) && Terms.isTerm(given))
        .forEach(
            given -> {
              if (given
                  .program
                  .variableOf(given)
                  .map(Variable::isAssignable)
                  .orElse(given.method().isEmpty())) {
                edits.rewrite(Kind.RESULT, 1, statement, given.text() + " = " + statement.text());
              }
              if (given.type().endsWith("[]")) {
                edits.rewrite(Kind.RESULT, 1, statement, inPlace(given, call));
              }
            });
  }

  /** Code that works in its caller's array is mended where it first writes to it. */
  private static void copyArguments(Node body, Edits edits) {
    for (Node parameter : body.parent.children) {
      Optional<Variable> array =
          body.program
              .variableOf(parameter)
              .filter(found -> parameter.is(Tree.Kind.VARIABLE) && found.isAssignable());
      for (Node use : array.map(Variable::uses).orElse(java.util.List.of())) {
        boolean written =
            use.around(part -> part.isTarget() && part.root() == use).isPresent()
                || use.parent.method().matches("sort|fill|setAll|shuffle");
        Optional<String> copy = copyOf(use).filter(any -> written);
        if (copy.isPresent()) {
          String statement = use.text() + " = " + copy.get() + ";";
          int top = body.children.get(0).start;
          Edit.Splice splice = new Edit.Splice(top, top, statement + Edit.BREAK);
          edits.add(Kind.COPY, 2, use, body, "Begin the method with `" + statement + "`.", splice);
        }
      }
    }
  }
}
