package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Progress;
import descent.runner.Status;
import java.util.List;
import java.util.StringJoiner;

/** The course as a list, with where each exercise stands. */
public final class Listing {
  private Listing() {}

  /** Returns a line or two for each chapter, to fit on watch mode's one screen. */
  static String compact(Session session, Style style) {
    StringJoiner text = new StringJoiner("\n");
    for (String chapter : Course.chapters()) {
      List<Exercise> exercises =
          Course.exercises().stream().filter(e -> e.chapter().equals(chapter)).toList();
      for (int first = 0; first < exercises.size(); first += 3) {
        StringBuilder line = new StringBuilder("%-12s".formatted(first == 0 ? chapter : ""));
        for (Exercise e : exercises.subList(first, Math.min(first + 3, exercises.size()))) {
          line.append("%s %-20s".formatted(mark(session.standing(e), style), e.id()));
        }
        text.add(line.toString().stripTrailing());
      }
    }
    return text.toString();
  }

  private static String mark(Progress.Result at, Style style) {
    if (at.status().equals(Status.PASSED.label())) {
      return style.good("✓");
    }
    return at.status().equals(Status.TODO.label()) ? "·" : style.bad("✗");
  }

  public static String of(Session session, Style style) {
    StringBuilder text = new StringBuilder();
    String chapter = "";
    int solved = 0;
    for (Exercise exercise : Course.exercises()) {
      Progress.Result at = session.standing(exercise);
      boolean passed = at.status().equals(Status.PASSED.label());

      boolean failed = at.status().equals(Status.FAILED.label());
      solved += passed ? 1 : 0;
      text.append(
          "%-12s%s %-19s %-33s %s\n"
              .formatted(
                  exercise.chapter().equals(chapter) ? "" : exercise.chapter(),
                  mark(at, style),
                  exercise.id(),
                  exercise.title(),
                  failed ? "failed " + at.passed() + "/" + at.total() : at.status()));
      chapter = exercise.chapter();
    }
    return "%s\n%d of %d solved in %s"
        .formatted(text, solved, Course.exercises().size(), session.tree().name());
  }
}
