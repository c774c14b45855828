package descent.runner.compile;

import descent.course.Bundle;
import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Storage;
import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Exercises compiled and loaded into the tool's own process, for commands that run them at length.
 */
public final class LoadedTree {
  private final Map<String, byte[]> classes;
  private final ClassLoader loader;

  private LoadedTree(Map<String, byte[]> classes) {
    this.classes = classes;
    loader = new TreeLoader(classes);
  }

  public Map<String, byte[]> classes() {
    return classes;
  }

  /** Compiles the sources, unless {@code cache} holds their classes from an earlier run. */
  public static LoadedTree load(Map<String, String> sources, Path cache) throws CompileError {
    String key = Bundle.edition() + sources;
    String[] stored = Files.exists(cache) ? Storage.read(cache).split("\n", 2) : new String[0];
    // The first line also vouches for the rest, so a damaged cache is simply rebuilt.
    if (stored.length == 2 && stored[0].equals(Storage.digest(key + stored[1]))) {
      List<String> lines = stored[1].lines().toList();
      Map<String, byte[]> classes = new HashMap<>();
      for (int i = 0; i < lines.size(); i += 2) {
        classes.put(lines.get(i), Base64.getDecoder().decode(lines.get(i + 1)));
      }
      return new LoadedTree(classes);
    }
    Map<String, byte[]> classes = new TreeCompiler().compile(sources);
    StringJoiner text = new StringJoiner("\n");
    classes.forEach((name, bytes) -> text.add(name).add(Base64.getEncoder().encodeToString(bytes)));
    try {
      Storage.write(cache, Storage.digest(key + text) + "\n" + text);
    } catch (BadInput readOnly) {
      // The next run compiles again.
    }
    return new LoadedTree(classes);
  }

  /** Calls the exercise's constructor that takes no arguments. */
  public <T> T create(Exercise exercise, Class<T> type) {
    try {
      return type.cast(classOf(exercise).getConstructor().newInstance());
    } catch (ReflectiveOperationException | ClassCastException e) {
      throw changed(exercise);
    }
  }

  public Class<?> classOf(Exercise exercise) {
    try {
      return loader.loadClass(exercise.qualifiedName());
    } catch (ClassNotFoundException e) {
      throw changed(exercise);
    }
  }

  /** Returns one of the exercise's static methods, behind an interface of the same signature. */
  public <T> T bind(Exercise exercise, String name, Class<T> type) {
    try {
      Class<?> owner = classOf(exercise);
      var method = owner.getMethod(name, type.getMethods()[0].getParameterTypes());
      return MethodHandleProxies.asInterfaceInstance(
          type, MethodHandles.publicLookup().unreflect(method));
    } catch (ReflectiveOperationException e) {
      throw changed(exercise);
    }
  }

  private static BadInput changed(Exercise exercise) {
    return new BadInput(
        exercise.fileName() + " no longer has the stub's class and constructor. Put them back.");
  }
}
