package descent.course;

import java.util.List;

/**
 * One entry of {@code src/course/exercises.json}.
 *
 * @param needs the ids of other exercises whose classes this one uses
 */
public record Exercise(
    String id, String chapter, String className, String title, int points, List<String> needs) {
  public Exercise {
    needs = needs == null ? List.of() : List.copyOf(needs);
  }

  public String packageName() {
    return "descent." + chapter;
  }

  public String qualifiedName() {
    return packageName() + "." + className;
  }

  public String fileName() {
    return className + ".java";
  }

  /** Returns the path within a source tree. */
  public String file() {
    return "descent/" + chapter + "/" + fileName();
  }

  public String checksClass() {
    return "descent.checks." + chapter + "." + className + "Test";
  }
}
