package descent.edits;

import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** A field, a parameter or a local, with every place that names it. */
record Variable(Node declaration, List<Node> uses) {
  String name() {
    return declaration.element.getSimpleName().toString();
  }

  String type() {
    return declaration.element.asType().toString();
  }

  boolean isField() {
    return declaration.element.getKind().isField();
  }

  boolean has(Modifier modifier) {
    return declaration.element.getModifiers().contains(modifier);
  }

  boolean isParameter() {
    return declaration.parent.is(Tree.Kind.METHOD);
  }

  boolean isCounter() {
    return declaration.parent.isLoop() || declaration.parent.is(Tree.Kind.LAMBDA_EXPRESSION);
  }

  Optional<Node> initializer() {
    return Optional.ofNullable(((VariableTree) declaration.tree).getInitializer())
        .map(declaration::child);
  }

  /** Says whether a new assignment to it would compile. */
  boolean isAssignable() {
    return !has(Modifier.FINAL) && (isField() || uses.stream().noneMatch(this::isCapturedAt));
  }

  /** Says whether code that stood at a node could read it. */
  boolean isReadableAt(Node place) {
    if (!declaration.parent.holds(place)) {
      return false;
    } else if (isField()) {
      Optional<Node> method = place.around(node -> node.is(Tree.Kind.METHOD));
      return method.isPresent()
          && method.get().element != null
          && !method.get().element.getSimpleName().contentEquals("<init>")
          && (has(Modifier.STATIC)
              || !method.get().element.getModifiers().contains(Modifier.STATIC));
    }
    Optional<Node> firstWrite = uses.stream().filter(Node::isTarget).findFirst();
    boolean blank = declaration.isStatement() && initializer().isEmpty();
    boolean inOwnHeader =
        declaration.parent.is(Tree.Kind.ENHANCED_FOR_LOOP)
            && declaration.parent.children.get(1).holds(place);
    return place.start >= (blank ? firstWrite.orElse(declaration).parent : declaration).end
        && !inOwnHeader
        && (firstWrite.isEmpty() || !isCapturedAt(place));
  }

  boolean isCapturedAt(Node place) {
    return !place
        .around(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.METHOD))
        .map(body -> body.holds(declaration))
        .orElse(true);
  }
}
