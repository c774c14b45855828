package descent.runner;

import descent.course.Exercise;
import descent.runner.compile.TreeLoader;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lists an exercise's checks from their class files. The total is therefore known without running
 * anything, and cannot shrink when a run crashes or a check is skipped.
 */
public final class CheckList {
  private static final Pattern EXAMPLE =
      Pattern.compile("Lorg/junit/jupiter/.*/(Test|ParameterizedTest|RepeatedTest|TestFactory);");
  private static final Pattern PROPERTY = Pattern.compile("Lnet/jqwik/api/(Property|Example);");
  private static final Pattern PLAIN =
      Pattern.compile("L(org/junit/jupiter/api/Test|net/jqwik/api/(Property|Provide));");
  private static final Map<Exercise, CheckList> LISTS = new ConcurrentHashMap<>();

  /** A test method, and the class or interface that declares it. */
  public record Example(String owner, String method) {}

  private final Map<String, Example> examples = new LinkedHashMap<>();
  private final Set<String> names = new LinkedHashSet<>();
  private final Set<String> properties = new LinkedHashSet<>();

  private boolean plain = true;

  private CheckList() {}

  /** Returns the checks' names: examples before properties, and each kind in source order. */
  public static List<String> of(Exercise exercise) {
    return List.copyOf(LISTS.computeIfAbsent(exercise, CheckList::read).names);
  }

  /** Returns the examples in order, unless the checks use more than bare tests and properties. */
  public static Optional<List<Example>> plainExamplesOf(Exercise exercise) {
    CheckList list = LISTS.computeIfAbsent(exercise, CheckList::read);
    return list.plain ? Optional.of(List.copyOf(list.examples.values())) : Optional.empty();
  }

  /** Turns a method's name into the fact that it states. */
  public static String nameOf(String method) {
    return method.replace('_', ' ');
  }

  private static CheckList read(Exercise exercise) {
    CheckList list = new CheckList();
    list.add(exercise.checksClass().replace('.', '/'), new HashSet<>());
    list.names.addAll(list.examples.keySet());
    list.names.addAll(list.properties);
    return list;
  }

  private void add(String type, Set<String> declared) {
    Optional<byte[]> classFile =
        type.matches("(java|org|net)/.*")
            ? Optional.empty()
            : TreeLoader.checkClass(type.replace('/', '.'));
    if (classFile.isEmpty()) {
      return;
    }
    ClassNode node = new ClassNode();
    new ClassReader(classFile.get()).accept(node, ClassReader.SKIP_CODE);
    // The base class only registers the Explainer, which plain checks get anyway.
    plain &= type.equals("descent/checks/support/Checks") || isPlain(node);
    for (MethodNode method : node.methods) {
      // As in JUnit, a method that overrides a check is one only by its own annotation.
      if (!declared.add(method.name + method.desc)) {
        continue;
      }
      if (has(method, EXAMPLE)) {
        examples.putIfAbsent(nameOf(method.name), new Example(type.replace('/', '.'), method.name));
      } else if (has(method, PROPERTY)) {
        properties.add(nameOf(method.name));
      }
    }
    add(node.superName, declared);
    node.interfaces.forEach(each -> add(each, declared));
    // JUnit's @Nested and jqwik's @Group are inner classes that are not static.
    node.innerClasses.stream()
        .filter(inner -> type.equals(inner.outerName) && (inner.access & Opcodes.ACC_STATIC) == 0)
        .forEach(inner -> add(inner.name, new HashSet<>()));
  }

  private static boolean isPlain(ClassNode type) {
    return type.visibleAnnotations == null
        && type.fields.stream().allMatch(field -> field.visibleAnnotations == null)
        && type.methods.stream().allMatch(CheckList::isPlain);
  }

  /** JUnit fills in a test's parameters, and passes over one that is private or static. */
  private static boolean isPlain(MethodNode method) {
    boolean callable =
        method.desc.equals("()V")
            && (method.access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC)) == 0;
    return method.visibleAnnotations == null
        || (method.visibleAnnotations.stream().allMatch(mark -> PLAIN.matcher(mark.desc).matches())
            && (callable || !has(method, EXAMPLE)));
  }

  private static boolean has(MethodNode method, Pattern annotation) {
    List<AnnotationNode> present = method.visibleAnnotations;
    return present != null && present.stream().anyMatch(a -> annotation.matcher(a.desc).matches());
  }
}
