package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.runner.Status;
import descent.worker.Verdict;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** One run over some exercises: a line for each, then the first failure in full. */
public final class CheckRun {
  private static final int PICTURE_ROWS = 18;

  private CheckRun() {}

  /** Returns whether they all passed. */
  public static boolean print(
      Session session, List<Exercise> exercises, boolean json, PrintWriter out) {
    session.checker().start();
    VerdictText text = new VerdictText(Style.forOutput(), session.tree(), session.seed());
    List<Verdict> verdicts = new ArrayList<>();
    for (Exercise exercise : exercises) {
      Verdict verdict = json ? session.checkAndExplain(exercise) : session.check(exercise);
      verdicts.add(verdict);
      if (!json) {
        out.println(text.headline(verdict));
        if (verdict.remark() != null) {
          out.println(VerdictText.wrap(verdict.remark(), "  "));
        }
        if (verdict.solved() && exercises.size() == 1) {
          PassText pass = new PassText(session, Style.forOutput());
          pass.printed(exercise).ifPresent(out::println);
          if (Style.onTerminal()) {
            pass.picture(exercise, PICTURE_ROWS)
                .ifPresent(picture -> out.println("\n" + picture + "\n"));
          }
        }
      }
    }
    List<Verdict> unsolved = verdicts.stream().filter(verdict -> !verdict.solved()).toList();
    if (json) {
      out.println(Json.verdicts(session, verdicts));
    } else if (unsolved.isEmpty() || exercises.size() > 1) {
      out.printf(
          "%d of %d passed in %s%n",
          verdicts.size() - unsolved.size(), verdicts.size(), session.tree().name());
    }
    if (!json && !unsolved.isEmpty()) {
      // Work in progress matters more than an exercise that has not been begun.
      Verdict first =
          Collections.min(
              unsolved,
              Comparator.comparing(v -> v.status() == Status.TODO || v.status() == Status.MISSING));
      out.println(
          (exercises.size() > 1 ? "\n" : "  ") + session.tree().pathOf(Course.find(first.id())));
      // Only the failure that is shown is worth a search.
      first = session.explain(Course.find(first.id()), () -> false);
      out.println("\n" + text.detail(first) + "\n\n" + text.repeat(first));
    }
    return unsolved.isEmpty();
  }
}
