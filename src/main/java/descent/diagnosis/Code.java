package descent.diagnosis;

import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.departure.Operations;
import descent.diagnosis.departure.Wiring;
import descent.diagnosis.tracing.Instrumenter;
import descent.diagnosis.tracing.Tape;
import descent.diagnosis.tracing.Value;
import descent.judging.Fuel;
import descent.runner.compile.TreeLoader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A student's compiled classes. Each use loads them afresh, so no run leaves a trace in the next.
 */
public final class Code {
  /** For each look into an answer. It is many times what any worked answer needs. */
  private static final long STEPS_TO_LOOK = 100_000_000;

  private final Map<String, byte[]> classes;
  private Map<String, byte[]> traced;

  /** Takes class files by class name. */
  public Code(Map<String, byte[]> classes) {
    this.classes = classes;
  }

  public ClassLoader plain() {
    Fuel.fill(STEPS_TO_LOOK);
    return new TreeLoader(metered());
  }

  public Map<String, byte[]> classes() {
    return classes;
  }

  /** Returns what a look into some code finds, or nothing if that throws. */
  public static <T> Optional<T> attempt(Supplier<T> look) {
    try {
      return Optional.of(look.get());
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      // Code that throws, or is too large to trace, is told of by its failing checks.
      return Optional.empty();
    }
  }

  public Map<String, byte[]> watched(Exercise exercise) {
    return Wiring.of(classes, exercise.qualifiedName(), true);
  }

  /** Counts a helper beside the exercise's class too, but not the exercises that it needs. */
  public int size(Exercise exercise) {
    List<String> parts =
        Course.withParts(exercise).stream()
            .filter(part -> !part.id().equals(exercise.id()))
            .map(Exercise::qualifiedName)
            .toList();
    return classes.keySet().stream()
        .filter(name -> !name.contains("$") && !parts.contains(name))
        .mapToInt(name -> Operations.count(classes, name))
        .sum();
  }

  public Map<String, byte[]> metered() {
    return Fuel.metered(classes);
  }

  /** Returns them with all their arithmetic going to the {@link Tape}. */
  public ClassLoader traced() {
    traced = traced == null ? Fuel.metered(Instrumenter.instrument(classes)) : traced;
    Fuel.fill(STEPS_TO_LOOK);
    return new TreeLoader(traced);
  }

  /** Returns what traced code works out in some work. */
  public static List<Value> valuesIn(Runnable work) {
    return tapeOf(work).cut().values();
  }

  public static int operationsIn(Runnable work) {
    return tapeOf(work).operations();
  }

  private static Tape tapeOf(Runnable work) {
    Tape tape = Tape.start();
    try {
      work.run();
      return tape;
    } finally {
      Tape.stop();
    }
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
