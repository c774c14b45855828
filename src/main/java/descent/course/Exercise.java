package descent.course;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * One exercise, as its descriptor and its solution give it.
 *
 * @param needs the ids of other exercises whose classes this one uses
 * @param lesson begins with the title
 * @param stub the file as it is handed to a student
 * @param source where the method was published, or null
 * @param derived whether the student is meant to work the formulas out, so that none is shown
 * @param elective whether it lies beyond the core course, and so is assigned only by name
 * @param subject the class under test if the student writes the tests, or else null
 * @param optimizer null unless the exercise has an update rule
 * @param ownChecks null for an exercise whose checks were built with the tool
 * @param mostHints null unless an assignment has limited them
 */
public record Exercise(
    String id,
    String chapter,
    String className,
    String title,
    int points,
    List<String> needs,
    List<String> hints,
    String lesson,
    String stub,
    String source,
    boolean derived,
    boolean elective,
    String subject,
    OptimizerFacts optimizer,
    Show show,
    OwnChecks ownChecks,
    Integer mostHints) {
  public static final int ALL_HINTS = 3;
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?(\\*/|\\z)|//[^\r\n]*");

  /**
   * The checks of an instructor's own exercise.
   *
   * @param sources text by path
   * @param classes Base64 by class name
   * @param readings JSON of what the solution and the known mistakes do in them, or null
   */
  public record OwnChecks(
      String className, Map<String, String> sources, Map<String, String> classes, String readings) {
    public OwnChecks with(String recorded) {
      return new OwnChecks(className, sources, classes, recorded);
    }
  }

  /** An older handout's index has nothing to show. */
  public Exercise {
    show = show == null ? Show.NOTHING : show;
  }

  /** Returns the last part of a chapter's Java package, in which a hyphen cannot stand. */
  public static String packageOf(String chapter) {
    return chapter.replace("-", "");
  }

  public String packageName() {
    return "descent." + packageOf(chapter);
  }

  public String checksPackage() {
    return "descent.checks." + packageOf(chapter);
  }

  public String qualifiedName() {
    return packageName() + "." + className;
  }

  public String fileName() {
    return className + ".java";
  }

  /** Returns the path within a source tree. */
  public String file() {
    return "descent/" + packageOf(chapter) + "/" + fileName();
  }

  /** Returns the path of one of the exercise's data files within the tool. */
  public String resource(String name) {
    return "course/" + chapter + "/" + id + "/" + name;
  }

  public String checksClass() {
    return ownChecks == null ? checksPackage() + "." + className + "Test" : ownChecks.className();
  }

  /** Says whether the text is the stub, however it has been spaced or commented. */
  public boolean isUntouched(String text) {
    // Most files are told apart by this, which is far quicker than taking the comments out.
    if (stub.contains("\"TODO\"") && !text.contains("TODO")) {
      return false;
    }
    return text.equals(stub) || code(text).equals(code(stub));
  }

  private static String code(String text) {
    return StringUtils.deleteWhitespace(withoutComments(text));
  }

  public static String withoutComments(String source) {
    return COMMENT.matcher(source).replaceAll("");
  }

  /** Drops comments and layout, so that a catalogue's edits depend on neither. */
  public static String onOneLine(String source) {
    return withoutComments(source).replaceAll("\\s+", " ");
  }

  /** Returns the path of a suite's code under test, without its extension. */
  public String subjectPath() {
    return "descent/subjects/" + subject;
  }

  /** Says whether the student's file is a suite of tests. */
  public boolean isSuite() {
    return subject != null;
  }

  /** Says whether the student is to write a property, as the stub shows by having one. */
  public boolean teachesProperties() {
    return withoutComments(stub).contains("@Property");
  }

  public Exercise with(OwnChecks checks) {
    return new Exercise(
        id, chapter, className, title, points, needs, hints, lesson, stub, source, derived,
        elective, subject, optimizer, show, checks, mostHints);
  }

  /** Says whether a student may be shown the edit that mends their file. */
  public boolean showsEdits() {
    return !derived && (mostHints == null || mostHints >= ALL_HINTS);
  }

  /** Returns the exercise with only its first hints. */
  public Exercise withHints(int most) {
    return new Exercise(
        id,
        chapter,
        className,
        title,
        points,
        needs,
        hints.stream().limit(most).toList(),
        lesson,
        stub,
        source,
        derived,
        elective,
        subject,
        optimizer,
        show,
        ownChecks,
        most);
  }

  @Override
  public String toString() {
    return id;
  }
}
