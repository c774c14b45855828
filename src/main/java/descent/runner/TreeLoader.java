package descent.runner;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Loads one run's freshly compiled exercises, and new copies of the checks that name them. It never
 * asks its parent for an exercise, so a missing one cannot fall back on anything. The checks'
 * shared support does come from the parent, where it stays warm from run to run.
 */
public final class TreeLoader extends ClassLoader {
  private static final Set<String> TREE_PACKAGES =
      Course.exercises().stream().map(Exercise::packageName).collect(Collectors.toSet());

  private final Map<String, byte[]> compiled;

  public TreeLoader(Map<String, byte[]> compiled) {
    super(TreeLoader.class.getClassLoader());
    this.compiled = compiled;
  }

  /** Says whether a package is one of the chapters. */
  public static boolean isTreePackage(String name) {
    return TREE_PACKAGES.contains(name);
  }

  public static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    String packageName = packageOf(name);
    boolean exercise = isTreePackage(packageName);
    if (!exercise && !isTreePackage(packageName.replace("descent.checks.", "descent."))) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      Optional<byte[]> bytes =
          exercise
              ? Optional.ofNullable(compiled.get(name))
              : Bundle.bytes(name.replace('.', '/') + ".class");
      byte[] found = bytes.orElseThrow(() -> new ClassNotFoundException(name));
      return defineClass(name, found, 0, found.length);
    }
  }
}
