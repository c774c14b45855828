package descent.play;

import descent.course.Exercise;
import descent.runner.Status;
import descent.tutor.Session;
import descent.tutor.Style;
import descent.tutor.VerdictText;
import descent.worker.Cancelled;
import descent.worker.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Gets the page's verdicts. The session checks only on the backlog's thread. */
final class Examiner {
  /** Long enough for most verdicts, and short enough to answer a save within a second. */
  private static final Duration FOR_A_VERDICT = Duration.ofMillis(400);

  private static final Duration FOR_THE_OTHERS = Duration.ofMillis(100);
  private static final Duration FOR_A_SEARCH = Duration.ofMinutes(1);

  private final Session session;
  private final Backlog backlog;
  private final VerdictText text;
  private final Set<String> solved = ConcurrentHashMap.newKeySet();

  /** The exercise whose verdict did not come in time. Its sliders do not wait for it again. */
  private Exercise overdue;

  Examiner(Session session, Backlog backlog) {
    this.session = session;
    this.backlog = backlog;
    text = new VerdictText(Style.PLAIN, session.tree(), session.seed());
    session.checker().start();
  }

  /** Returns nothing while the checks are still running. The other optimizers are checked next. */
  Optional<Verdict> verdict(Exercise exercise) {
    Optional<Verdict> verdict =
        check(exercise, exercise.equals(overdue) ? Duration.ZERO : FOR_A_VERDICT);
    overdue = verdict.isEmpty() ? exercise : null;
    if (verdict.isPresent()) {
      inTurn("solved", FOR_THE_OTHERS, unwanted -> survey());
    }
    return verdict;
  }

  /** Returns the optimizers that were solved when they were last looked at. */
  List<String> solved() {
    return Playground.optimizers().stream().map(Exercise::id).filter(solved::contains).toList();
  }

  /** Returns a verdict's detail after the search for its cause, or nothing if that is overtaken. */
  String findings(Exercise exercise) {
    try {
      check(exercise, FOR_A_SEARCH);
      inTurn("solved", FOR_A_SEARCH, unwanted -> survey());
      return inTurn(
              List.of("search", exercise.id()),
              FOR_A_SEARCH,
              unwanted -> detail(session.explain(exercise, unwanted)))
          .orElse("");
    } catch (Cancelled e) {
      return "";
    }
  }

  String headline(Verdict verdict) {
    return text.headline(verdict);
  }

  String detail(Verdict verdict) {
    if (verdict.solved() || verdict.status() == Status.TODO) {
      return "";
    }
    return VerdictText.explanation(verdict, 3)
        .filter(any -> verdict.status() == Status.FAILED)
        .orElseGet(() -> text.detail(verdict));
  }

  private Optional<Verdict> check(Exercise exercise, Duration patience) {
    return inTurn(List.of("check", exercise.id()), patience, unwanted -> session.check(exercise));
  }

  private Set<String> survey() {
    for (Exercise exercise : Playground.optimizers()) {
      if (session.isSolved(exercise)) {
        solved.add(exercise.id());
      } else {
        solved.remove(exercise.id());
      }
    }
    return solved;
  }

  private <T> Optional<T> inTurn(Object key, Duration patience, Function<BooleanSupplier, T> work) {
    return backlog.result(
        key,
        patience,
        unwanted -> {
          session
              .checker()
              .cancelWhen(
                  running -> running.compareTo(Painter.GRACE) > 0 && unwanted.getAsBoolean());
          try {
            return work.apply(unwanted);
          } finally {
            session.checker().start();
          }
        });
  }
}
