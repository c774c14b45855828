package descent.edits;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** Another method that takes and gives the same types. */
final class Siblings {
  private static final String OF_MATH =
      "sqrt|abs|signum|exp|expm1|log|log10|log1p|sin|cos|tanh|floor|ceil|min|max|pow|hypot";

  /** These differ in their arguments, so no search of the class finds them. */
  private static final Map<String, List<String>> REWRITES =
      Map.of(
          "put", List.of("merge(%s, Double::sum)", "merge(%s, Integer::sum)"),
          "get", List.of("getOrDefault(%s, 0.0)", "getOrDefault(%s, 0)"));

  private static final String WITHIN = "(%s, org.assertj.core.api.Assertions.within(1e-10))";

  /** Assertions that ask for equal doubles, each with its form that allows for rounding. */
  private static final Map<String, String> TOLERANT =
      Map.of(
          "isEqualTo",
          "isCloseTo" + WITHIN,
          "containsExactly",
          "containsExactly" + WITHIN,
          "assertEquals",
          "assertEquals(%s, 1e-10)",
          "assertArrayEquals",
          "assertArrayEquals(%s, 1e-10)");

  private Siblings() {}

  static void propose(Node node, Edits edits) {
    if (!node.method().isEmpty() && node.children.get(0).text().endsWith(node.method())) {
      ExecutableElement called = (ExecutableElement) node.element;
      Node select = node.children.get(0);
      String owner = select.text().substring(0, select.text().length() - node.method().length());
      for (ExecutableElement other : methodsBeside(node)) {
        if (isAlike(called, other)) {
          edits.rewrite(Kind.METHOD, 1, select, owner + other.getSimpleName());
        }
      }
      if (node.around(method -> called.equals(method.element) && method.is(Tree.Kind.METHOD))
          .isPresent()) {
        // A method that calls itself may have meant its namesake in another object.
        node.program
            .visibleAt(node)
            .forEach(
                (name, variable) -> {
                  if (variable.type().contains(".")) {
                    edits.rewrite(Kind.METHOD, 1, select, name + "." + node.method());
                  }
                });
      }
      if (TOLERANT.containsKey(node.method())
          && node.arguments().stream().anyMatch(argument -> argument.type().startsWith("double"))) {
        String arguments = String.join(", ", node.arguments().stream().map(Node::text).toList());
        edits.rewrite(
            Kind.METHOD, 1, node, owner + TOLERANT.get(node.method()).formatted(arguments));
      }
      if (called.getEnclosingElement().toString().endsWith("Map")) {
        String arguments = String.join(", ", node.arguments().stream().map(Node::text).toList());
        String values = node.receiver().map(Node::type).orElse("");
        REWRITES.getOrDefault(node.method(), List.of()).stream()
            .filter(
                call ->
                    values.endsWith(call.matches(".*(Double|0\\.0).*") ? "Double>" : "Integer>"))
            .forEach(
                call -> edits.rewrite(Kind.METHOD, 1, node, owner + call.formatted(arguments)));
      }
    }
  }

  private static List<ExecutableElement> methodsBeside(Node call) {
    Element owner =
        call.receiver().map(node -> node.mirror).orElse(null) instanceof DeclaredType type
            ? type.asElement()
            : call.element.getEnclosingElement();
    boolean imported =
        call.children.get(0).is(Tree.Kind.IDENTIFIER)
            && call.around(type -> owner.equals(type.element)).isEmpty();
    return imported || !(owner instanceof TypeElement type) || type.toString().equals("Array")
        ? List.of()
        : ElementFilter.methodsIn(call.program.task.getElements().getAllMembers(type));
  }

  private static boolean isAlike(ExecutableElement called, ExecutableElement other) {
    String owner = other.getEnclosingElement().toString();
    boolean own = other.getEnclosingElement().equals(called.getEnclosingElement());
    return signature(called).equals(signature(other))
        && (other.getModifiers().contains(Modifier.PUBLIC)
            || (own && !owner.matches("(java|org)\\..*")))
        && other.getModifiers().contains(Modifier.STATIC)
            == called.getModifiers().contains(Modifier.STATIC)
        && other.getThrownTypes().stream().allMatch(thrown -> thrown.toString().startsWith("org."))
        && !owner.matches("java\\.(io\\..*|lang\\.(Object|System|String))")
        && (!owner.endsWith("Math") || other.getSimpleName().toString().matches(OF_MATH));
  }

  private static String signature(ExecutableElement method) {
    return method.getParameters().stream().map(Element::asType).toList()
        + " "
        + method.getReturnType();
  }
}
