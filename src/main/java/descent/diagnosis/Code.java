package descent.diagnosis;

import descent.course.Exercise;
import descent.diagnosis.tracing.Instrumenter;
import java.util.Map;
import java.util.function.Function;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A student's compiled classes. Each use loads them afresh, so no run leaves a trace in the next.
 */
public final class Code {
  private final Map<String, byte[]> classes;
  private final Function<Map<String, byte[]>, ClassLoader> loaders;
  private Map<String, byte[]> traced;

  /** Takes class files by class name, and a way to load them beside the checks. */
  public Code(Map<String, byte[]> classes, Function<Map<String, byte[]>, ClassLoader> loaders) {
    this.classes = classes;
    this.loaders = loaders;
  }

  public ClassLoader plain() {
    return loaders.apply(classes);
  }

  /** Returns them with all their arithmetic going to the {@link Tape}. */
  ClassLoader traced() {
    traced = traced == null ? Instrumenter.instrument(classes) : traced;
    return loaders.apply(traced);
  }

  /** Says whether the code names a method whose class and name, joined by a dot, match. */
  public boolean calls(String pattern) {
    for (String name : classes.keySet()) {
      for (MethodNode method : read(name).methods) {
        for (AbstractInsnNode instruction : method.instructions) {
          if (instruction instanceof MethodInsnNode call
              && (call.owner + "." + call.name).matches("(.*/)?(" + pattern + ")")) {
            return true;
          }
        }
      }
    }
    return false;
  }

  ClassNode read(String name) {
    ClassNode type = new ClassNode();
    new ClassReader(classes.get(name))
        .accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type;
  }

  public static Class<?> classOf(Exercise exercise, ClassLoader loader) {
    try {
      return loader.loadClass(exercise.qualifiedName());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
