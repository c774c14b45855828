package descent.runner;

import descent.course.Bundle;
import descent.course.Exercise;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Lists an exercise's checks from their class files. The total is therefore known without running
 * anything, and cannot shrink when a run crashes or a check is skipped.
 */
public final class CheckList {
  private static final Map<String, List<String>> LISTS = new ConcurrentHashMap<>();

  private CheckList() {}

  /** Returns the checks' names: examples before properties, and each kind in source order. */
  public static List<String> of(Exercise exercise) {
    return of(exercise.checksClass());
  }

  static List<String> of(String checksClass) {
    return LISTS.computeIfAbsent(checksClass, CheckList::read);
  }

  /** Turns a method's name into the fact that it states. */
  public static String nameOf(String method) {
    return method.replace('_', ' ');
  }

  private static List<String> read(String checksClass) {
    List<String> examples = new ArrayList<>();
    List<String> properties = new ArrayList<>();
    for (String type = checksClass.replace('.', '/'); type.startsWith("descent/"); ) {
      ClassNode node = new ClassNode();
      new ClassReader(Bundle.bytes(type + ".class").orElseThrow())
          .accept(node, ClassReader.SKIP_CODE);
      for (MethodNode method : node.methods) {
        if (has(method, "Lorg/junit/jupiter/api/Test;")) {
          examples.add(nameOf(method.name));
        } else if (has(method, "Lnet/jqwik/api/Property;")) {
          properties.add(nameOf(method.name));
        }
      }
      type = node.superName;
    }
    examples.addAll(properties);
    return List.copyOf(examples);
  }

  private static boolean has(MethodNode method, String annotation) {
    List<AnnotationNode> present = method.visibleAnnotations;
    return present != null && present.stream().anyMatch(found -> found.desc.equals(annotation));
  }
}
