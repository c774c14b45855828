package descent.edits;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** A variable's type, and how long it lives. */
final class Declarations {
  private static final Pattern FLOAT = Pattern.compile("\\bfloat\\b|(?<=\\b[\\d.]{1,20})[fF]\\b");

  private Declarations() {}

  static void propose(Node node, Edits edits) {
    if (node.operator().equals("/")
        && node.type().matches("int|long")
        && Constants.isTakenAsDouble(node)) {
      Node left = node.children.get(0);
      edits.rewrite(Kind.TYPE, 1, left, left.phrase().after("(double) ").text());
    }
    if (node.is(Tree.Kind.VARIABLE, Tree.Kind.METHOD) && FLOAT.matcher(node.text()).find()) {
      inDoubles(node, edits);
    }
    boolean inALoop = node.isStatement() && node.parent.parent.isLoop();
    if (inALoop && node.is(Tree.Kind.EXPRESSION_STATEMENT)) {
      node.children.get(0).target().ifPresent(target -> forOneTurn(node, target, edits));
    }
    if (node.is(Tree.Kind.VARIABLE)) {
      node.program.variableOf(node).ifPresent(variable -> propose(variable, edits));
    }
  }

  private static void propose(Variable variable, Edits edits) {
    Node node = variable.declaration();
    Optional<Node> type = Optional.ofNullable(node.child(((VariableTree) node.tree).getType()));
    boolean own = variable.isField() || node.isStatement();
    if (own
        && variable.type().matches("int|long")
        && variable.uses().stream().noneMatch(Declarations::isIndex)) {
      type.ifPresent(
          written ->
              edits.add(
                  Kind.TYPE,
                  2,
                  node,
                  node,
                  "Declare `" + variable.name() + "` as a double.",
                  written.replacedBy("double")));
    }
    if (variable.isField()
        && variable.has(Modifier.STATIC)
        && !(variable.has(Modifier.FINAL) && Operators.isNumber(node))) {
      edits.rewrite(Kind.LIFETIME, 1, node, node.text().replaceFirst("static ", ""));
    } else if (node.isStatement() && type.isPresent() && variable.initializer().isPresent()) {
      unhide(variable, variable.initializer().get(), edits);
    }
  }

  /** What a loop does to a variable may be meant for one turn, and not carry over to the next. */
  private static void forOneTurn(Node statement, Node target, Edits edits) {
    if (target.is(Tree.Kind.IDENTIFIER) && target.type().equals("double")) {
      String name = target.text();
      Edit.Splice save =
          new Moves.Gap(statement, false).filledWith("double %sBefore = %1$s;".formatted(name));
      int end = statement.parent.end - 1;
      Edit.Splice restore =
          new Edit.Splice(end, end, "%s = %1$sBefore;".formatted(name) + Edit.BREAK);
      String words = "Keep the old `" + name + "`, and put it back at the end of each turn.";
      edits.add(Kind.LIFETIME, 1, statement, statement.parent, words, save, restore);
    }
  }

  private static boolean isIndex(Node use) {
    return use.around(outer -> outer.is(Tree.Kind.ARRAY_ACCESS, Tree.Kind.NEW_ARRAY)).isPresent();
  }

  /** A float is seldom alone, so all those of a declaration or a method go at once. */
  private static void inDoubles(Node node, Edits edits) {
    Edit.Splice[] splices =
        FLOAT
            .matcher(node.program.code)
            .region(node.start, node.end)
            .results()
            .map(
                found ->
                    new Edit.Splice(
                        found.start(), found.end(), found.group().length() > 1 ? "double" : "d"))
            .toArray(Edit.Splice[]::new);
    Node first =
        node.all().filter(part -> part.start >= splices[0].start()).findFirst().orElse(node);
    edits.add(
        Kind.TYPE, 1, first, node, "Use `double` in place of `float`, here and below.", splices);
  }

  private static void unhide(Variable local, Node value, Edits edits) {
    Node node = local.declaration();
    String name = local.name();
    Variable hidden = node.program.visibleAt(node).get(name);

    if (hidden != null && hidden.type().equals(local.type())) {
      String words = "Use the field `" + name + "`, and do not declare another.";
      String instead = hidden.isAssignable() ? name + " = " + value.text() + ";" : "";
      edits.restate(Kind.LIFETIME, 1, node, words, instead);
    }
  }
}
