package descent.edits;

import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** The values that are at hand in some place: what a student might have meant to write there. */
final class Terms {
  /** Of the JDK's methods with no arguments, these few are known to change nothing. */
  private static final Set<String> READS = Set.of("size", "getFirst", "getLast");

  private static final Set<Tree.Kind> SIMPLE =
      Set.of(
          Tree.Kind.IDENTIFIER,
          Tree.Kind.MEMBER_SELECT,
          Tree.Kind.ARRAY_ACCESS,
          Tree.Kind.METHOD_INVOCATION,
          Tree.Kind.INT_LITERAL);

  private final Program program;
  private final List<Node> written;
  private final Map<Node, Map<String, String>> byStatement = new HashMap<>();

  Terms(Program program) {
    this.program = program;
    written = program.nodes.stream().filter(Terms::isTerm).toList();
  }

  /** Says whether a node only fetches a value, as {@code pair.s()[j]} does. */
  static boolean isTerm(Node node) {
    return (node.isValue() || node.isTarget())
        && !node.is(Tree.Kind.INT_LITERAL)
        && node.all()
            .allMatch(
                part ->
                    SIMPLE.contains(part.tree.getKind())
                        && (part.method().isEmpty() || onlyReads(part)));
  }

  private static boolean onlyReads(Node call) {
    return call.method().equals("get")
        || (call.arguments().isEmpty() && isAccessor((ExecutableElement) call.element));
  }

  private static boolean isAccessor(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    return method.getEnclosingElement().toString().startsWith("java.")
        ? READS.contains(name)
        : !name.matches("toString|hashCode|next.*") && method.getParameters().isEmpty();
  }

  List<Phrase> of(String type, Node place) {
    return at(place).entrySet().stream()
        .filter(term -> term.getValue().equals(type) && !term.getKey().equals(place.text()))
        .map(term -> Phrase.of(term.getKey()))
        .toList();
  }

  /** Returns the conditions of the file's choices between two values that can be read here. */
  List<String> conditionsAt(Node place) {
    return program.nodes.stream()
        .filter(node -> node.is(Tree.Kind.CONDITIONAL_EXPRESSION) && !node.holds(place))
        .map(choice -> choice.children.get(0))
        .filter(test -> test.all().allMatch(part -> isKnown(part, program.visibleAt(place))))
        .map(Node::text)
        .toList();
  }

  /** Returns each term's type, by its text. */
  Map<String, String> at(Node place) {
    Node statement =
        place
            .around(node -> node.parent == null || opensAScope(node.parent) || node.isStatement())
            .orElseThrow();
    return byStatement.computeIfAbsent(statement, this::gather);
  }

  private static boolean opensAScope(Node node) {
    return node.isLoop() || node.is(Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.CLASS);
  }

  private Map<String, String> gather(Node place) {
    Map<String, Variable> visible = program.visibleAt(place);
    Map<String, String> terms = new LinkedHashMap<>();
    visible.forEach((name, variable) -> terms.put(name, variable.type()));
    for (Node term : written) {
      if (term.all().allMatch(part -> isKnown(part, visible))) {
        terms.putIfAbsent(term.text(), term.type());
      }
    }
    List<String> counters =
        visible.values().stream()
            .filter(variable -> variable.isCounter() && variable.type().equals("int"))
            .map(Variable::name)
            .toList();
    visible.forEach(
        (name, variable) -> {
          String type = variable.type();
          if (type.endsWith("[]")) {
            terms.put(name + ".length", "int");
            String entry = type.substring(0, type.length() - 2);
            counters.forEach(counter -> terms.put(name + "[" + counter + "]", entry));
          } else if (variable.declaration().element.asType() instanceof DeclaredType owner) {
            addCounts(name, (TypeElement) owner.asElement(), terms);
          }
        });
    return terms;
  }

  private static boolean isKnown(Node part, Map<String, Variable> visible) {
    if (!part.is(Tree.Kind.IDENTIFIER) || part.element instanceof TypeElement) {
      return true;
    }
    Variable variable = visible.get(part.text());
    return part.element instanceof VariableElement
        && variable != null
        && variable.type().equals(part.type());
  }

  private void addCounts(String name, TypeElement owner, Map<String, String> terms) {
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      String type = method.getReturnType().toString();
      if (isAccessor(method)
          && method.getModifiers().contains(Modifier.PUBLIC)
          && type.matches("int|double")
          && !owner.toString().startsWith("org.")) {
        terms.put(name + "." + method.getSimpleName() + "()", type);
      }
    }
  }
}
