package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Progress;
import descent.io.Columns;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.List;

/** The course as a list, with where each exercise stands. */
public final class Listing {
  private Listing() {}

  /** Returns a line or two for each chapter, to fit on watch mode's one screen. */
  static String compact(Session session, Style style) {
    Columns table = new Columns(Integer.MAX_VALUE);
    for (String chapter : Course.chapters()) {
      List<String> marked =
          Course.exercises().stream()
              .filter(e -> e.chapter().equals(chapter))
              .map(e -> mark(session.standing(e), style) + " " + e.id())
              .toList();
      for (int first = 0; first < marked.size(); first += 3) {
        List<String> row = new ArrayList<>(List.of(first == 0 ? chapter : ""));
        row.addAll(marked.subList(first, Math.min(first + 3, marked.size())));
        table.add(row);
      }
    }
    return table.toString();
  }

  private static String mark(Progress.Result at, Style style) {
    if (at.status().equals(Status.PASSED.label())) {
      return style.good("✓");
    }
    return at.status().equals(Status.TODO.label()) ? "·" : style.bad("✗");
  }

  public static String of(Session session, Style style) {
    Columns table = new Columns(Integer.MAX_VALUE);
    String chapter = "";
    for (Exercise exercise : Course.exercises()) {
      Progress.Result at = session.standing(exercise);
      boolean failed = at.status().equals(Status.FAILED.label());
      table.add(
          exercise.chapter().equals(chapter) ? "" : exercise.chapter(),
          mark(at, style) + " " + exercise.id(),
          exercise.title(),
          failed ? "failed " + at.passed() + "/" + at.total() : at.status());
      chapter = exercise.chapter();
    }
    return "%s\n\n%d of %d solved in %s"
        .formatted(table, session.countSolved(), Course.exercises().size(), session.tree().name());
  }
}
