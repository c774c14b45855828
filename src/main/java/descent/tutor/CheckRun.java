package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.io.Text;
import descent.runner.Status;
import descent.worker.Verdict;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** One run over some exercises: a line for each, then the first failure in full. */
public final class CheckRun {
  private static final int PICTURE_ROWS = 18;

  private CheckRun() {}

  /** Returns whether they all passed. */
  public static boolean print(
      Session session, List<Exercise> exercises, boolean json, PrintWriter out) {
    session.checker().start();
    VerdictText text = new VerdictText(Style.forOutput(), session.tree(), session.seed());
    Function<Exercise, Verdict> check = json ? session::checkAndExplain : session::check;
    List<Verdict> verdicts = new ArrayList<>();
    for (Exercise exercise : exercises) {
      Verdict verdict = check.apply(exercise);
      verdicts.add(verdict);
      if (!json) {
        out.println(text.headline(verdict));
        if (verdict.remark() != null) {
          out.println(Text.wrap(verdict.remark(), "  "));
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
      printFirst(session, unsolved, exercises.size() > 1, text, out);
    }
    return unsolved.isEmpty();
  }

  /** Only the failure that is shown is worth a search. */
  private static void printFirst(
      Session session,
      List<Verdict> unsolved,
      boolean ofSeveral,
      VerdictText text,
      PrintWriter out) {
    // Work in progress matters more than an exercise that has not been begun.
    Verdict first =
        Collections.min(
            unsolved,
            Comparator.comparing(v -> v.status() == Status.TODO || v.status() == Status.MISSING));
    Exercise exercise = Course.find(first.id());
    out.println((ofSeveral ? "\n" : "  ") + session.tree().pathOf(exercise));
    out.println(
        "\n" + text.detail(session.explainUnlessSettled(exercise)) + "\n\n" + text.repeat(first));
  }
}
