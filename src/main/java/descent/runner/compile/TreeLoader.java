package descent.runner.compile;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.ClassUtils;

/**
 * Loads one run's freshly compiled exercises, and new copies of the checks that name them. It never
 * asks its parent for an exercise, so a missing one cannot fall back on anything. The checks'
 * shared support does come from the parent, where it stays warm from run to run.
 */
public final class TreeLoader extends ClassLoader {
  /**
   * Packages of the tool that are younger than some private courses, whose chapters may have their
   * names.
   */
  public static final Set<String> SHARED = Set.of("edits", "quiz", "worker");

  private final Map<String, byte[]> compiled;

  public TreeLoader(Map<String, byte[]> compiled) {
    super(TreeLoader.class.getClassLoader());
    this.compiled = compiled;
  }

  /** Returns the class file of one of the checks, whether the tool's or an instructor's. */
  public static Optional<byte[]> checkClass(String name) {
    return ownCheck(name).or(() -> Bundle.bytes(name.replace('.', '/') + ".class"));
  }

  /** Says whether a class is a student's. An instructor's checks may share its package. */
  public static boolean isStudents(String name) {
    return Course.isChapter(ClassUtils.getPackageName(name))
        && ownCheck(name).isEmpty()
        && !isTools(name);
  }

  /** Says whether a class is one of the tool's, in a package that a chapter may share. */
  public static boolean isTools(String name) {
    return SHARED.contains(ClassUtils.getPackageName(name).replace("descent.", ""))
        && Bundle.class.getResource("/" + name.replace('.', '/') + ".class") != null;
  }

  static Optional<byte[]> ownCheck(String name) {
    for (Exercise exercise : Course.exercises()) {
      if (exercise.ownChecks() != null && exercise.ownChecks().classes().containsKey(name)) {
        return Optional.of(Base64.getDecoder().decode(exercise.ownChecks().classes().get(name)));
      }
    }
    return Optional.empty();
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    String chapter = ClassUtils.getPackageName(name).replace("descent.checks.", "descent.");
    if (!compiled.containsKey(name) && !Course.isChapter(chapter) && ownCheck(name).isEmpty()) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      Optional<byte[]> bytes =
          isStudents(name) || compiled.containsKey(name)
              ? Optional.ofNullable(compiled.get(name))
              : checkClass(name);
      byte[] found = bytes.orElseThrow(() -> new ClassNotFoundException(name));
      return defineClass(name, found, 0, found.length);
    }
  }
}
