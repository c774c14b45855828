package descent.runner.compile;

import descent.course.Course;
import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;

/** The classes that an exercise compiles against. They never change, so each is listed once. */
final class Libraries extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final Map<List<Object>, Iterable<JavaFileObject>> packages = new HashMap<>();
  private final IdentityHashMap<JavaFileObject, String> names = new IdentityHashMap<>();

  Libraries(StandardJavaFileManager files) {
    super(files);
  }

  /** Hides any tree that happens to be on the class path. */
  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (Course.isChapter(packageName)) {
      return List.of();
    }
    List<Object> key = List.of(location.getName(), packageName, recurse);
    if (!packages.containsKey(key)) {
      packages.put(
          key, super.list(location, packageName, Set.of(JavaFileObject.Kind.CLASS), recurse));
    }
    return packages.get(key);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return names.computeIfAbsent(file, any -> super.inferBinaryName(location, file));
  }

  /** There are no plug-ins, so the compiler need not search the class path for them. */
  @Override
  public ClassLoader getClassLoader(Location location) {
    return new ClassLoader(null) {};
  }
}
