package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Progress;
import descent.runner.Status;

/** The course as a list, with where each exercise stands. */
public final class Listing {
  private Listing() {}

  public static String of(Session session, Style style) {
    StringBuilder text = new StringBuilder();
    String chapter = "";
    int solved = 0;
    for (Exercise exercise : Course.exercises()) {
      Progress.Result at = session.standing(exercise);
      boolean passed = at.status().equals(Status.PASSED.label());
      boolean todo = at.status().equals(Status.TODO.label());
      boolean failed = at.status().equals(Status.FAILED.label());
      solved += passed ? 1 : 0;
      text.append(
          "%-12s%s %-19s %-33s %s\n"
              .formatted(
                  exercise.chapter().equals(chapter) ? "" : exercise.chapter(),
                  passed ? style.good("✓") : todo ? "·" : style.bad("✗"),
                  exercise.id(),
                  exercise.title(),
                  failed ? "failed " + at.passed() + "/" + at.total() : at.status()));
      chapter = exercise.chapter();
    }
    return "%s\n%d of %d solved in %s"
        .formatted(text, solved, Course.exercises().size(), session.tree().name());
  }
}
