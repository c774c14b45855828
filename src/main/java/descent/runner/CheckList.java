package descent.runner;

import descent.course.Exercise;
import descent.runner.compile.TreeLoader;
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
  private static final Map<Exercise, List<String>> LISTS = new ConcurrentHashMap<>();

  private final Set<String> examples = new LinkedHashSet<>();
  private final Set<String> properties = new LinkedHashSet<>();

  private CheckList() {}

  /** Returns the checks' names: examples before properties, and each kind in source order. */
  public static List<String> of(Exercise exercise) {
    return LISTS.computeIfAbsent(exercise, CheckList::read);
  }

  /** Turns a method's name into the fact that it states. */
  public static String nameOf(String method) {
    return method.replace('_', ' ');
  }

  private static List<String> read(Exercise exercise) {
    CheckList list = new CheckList();
    list.add(exercise.checksClass().replace('.', '/'));
    list.examples.addAll(list.properties);
    return List.copyOf(list.examples);
  }

  private void add(String type) {
    Optional<byte[]> classFile =
        type.matches("(java|org|net)/.*")
            ? Optional.empty()
            : TreeLoader.checkClass(type.replace('/', '.'));
    if (classFile.isEmpty()) {
      return;
    }
    ClassNode node = new ClassNode();
    new ClassReader(classFile.get()).accept(node, ClassReader.SKIP_CODE);
    for (MethodNode method : node.methods) {
      if (has(method, EXAMPLE)) {
        examples.add(nameOf(method.name));
      } else if (has(method, PROPERTY)) {
        properties.add(nameOf(method.name));
      }
    }
    add(node.superName);
    node.interfaces.forEach(this::add);
    // JUnit's @Nested and jqwik's @Group are inner classes that are not static.
    node.innerClasses.stream()
        .filter(inner -> type.equals(inner.outerName) && (inner.access & Opcodes.ACC_STATIC) == 0)
        .forEach(inner -> add(inner.name));
  }

  private static boolean has(MethodNode method, Pattern annotation) {
    List<AnnotationNode> present = method.visibleAnnotations;
    return present != null && present.stream().anyMatch(a -> annotation.matcher(a.desc).matches());
  }
}
