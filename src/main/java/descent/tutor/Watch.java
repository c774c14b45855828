package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Folder;
import descent.io.Text;
import descent.io.ToolFailure;
import descent.worker.Cancelled;
import descent.worker.Verdict;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** The student's loop: a verdict on each save, and on to the next exercise after a pass. */
public final class Watch {
  private static final char FILE_EVENT = 0;
  private static final Duration POLL = Duration.ofMillis(100);

  /** Cancelling costs the warm worker, so a run that is about to end anyway is left to. */
  private static final Duration GRACE = Duration.ofMillis(400);

  private static final Duration SCRIPTED_GRACE = Duration.ofMillis(1500);

  private final Session session;
  private final Folder tree;
  private final WatchScreen screen;
  private final Function<Exercise, String> play;
  private final BlockingQueue<Character> inbox = new LinkedBlockingQueue<>();
  private Exercise current;
  private boolean movesOn;
  private boolean followsUp;
  private boolean quitting;

  /** What the student goes on to once they have looked at a pass, or null. */
  private Runnable onwards;

  /** {@code play} opens an exercise's page, and says where it is. */
  public Watch(
      Session session,
      Folder tree,
      boolean json,
      Function<Exercise, String> play,
      PrintWriter out,
      PrintWriter err) {
    this.play = play;
    this.session = session;
    this.tree = tree;
    this.screen = new WatchScreen(session, json, out, err);
  }

  /** Watches until the student quits. Given an exercise, it stays there even after a pass. */
  public void run(Optional<Exercise> chosen, boolean pollOnly, boolean followUp)
      throws IOException, InterruptedException {
    followsUp = followUp;
    session.checker().start();
    try (Saves saves = new Saves(tree)) {
      if (!pollOnly) {
        saves.listen(() -> inbox.add(FILE_EVENT));
      }
      Keyboard.listen(inbox::add);
      movesOn = chosen.isEmpty();
      List<Exercise> all = Course.exercises();
      current = chosen.orElse(all.get(0));
      session.checker().cancelWhen(checking -> isOvertaken(checking, saves));
      attempt(
          () -> turnTo(chosen.or(session::firstUnsolved).orElse(all.get(all.size() - 1)), saves));
      while (!quitting && !screen.isUnread()) {
        Character key = inbox.poll(POLL.toMillis(), TimeUnit.MILLISECONDS);
        for (Exercise saved : saves.take(watched())) {
          attempt(() -> check(movesOn ? saved : current, saves));
        }
        if (key != null) {
          attempt(() -> obey(key, saves));
        }
      }
    }
  }

  private List<Exercise> watched() {
    return movesOn ? Course.exercises() : Course.withParts(current);
  }

  /** Says whether a save, or the key to quit, has made the run under way pointless. */
  private boolean isOvertaken(Duration checking, Saves saves) {
    // A script sends its q at once, and still expects the verdicts that it asked for.
    boolean due = Style.onTerminal() || checking.compareTo(SCRIPTED_GRACE) > 0;
    quitting |= due && inbox.contains('q');
    return quitting
        || (checking.compareTo(GRACE) > 0 && watched().stream().anyMatch(saves::pending));
  }

  private void attempt(Runnable action) {
    try {
      if (!quitting) {
        action.run();
      }
    } catch (Cancelled e) {
      // The save that cancelled the run is still waiting, and the loop comes to it next.
      inbox.add(FILE_EVENT);
    } catch (ToolFailure e) {
      screen.trouble(e.getMessage());
    }
  }

  private void obey(char key, Saves saves) {
    if (onwards != null && " \r\nn".indexOf(key) >= 0) {
      onwards.run();
      return;
    }
    switch (key) {
      case 'p' ->
          screen.page(
              current,
              Text.wrap(play.apply(current), "")
                  + (onwards == null ? "" : "\n\nPress Enter to go on."));
      case 'h' -> screen.hint(current, Help.nextHint(session, current));
      case 'e' -> screen.lesson(current);
      case 'l' -> screen.list(current);
      case 'r' -> check(current, saves);
      case 'n' -> nextUnsolved().ifPresentOrElse(next -> skipTo(next, saves), screen::finished);
      case 'q' -> quitting = true;
      default -> {}
    }
  }

  private void skipTo(Exercise exercise, Saves saves) {
    if (!session.isSolved(current)) {
      screen.skipped(current);
    }
    turnTo(exercise, saves);
  }

  private void turnTo(Exercise exercise, Saves saves) {
    current = exercise;
    check(exercise, saves);
  }

  private void check(Exercise exercise, Saves saves) {
    screen.checking(exercise);
    onwards = null;
    Verdict verdict = latest(exercise, saves);

    Exercise before = current;
    current = movesOn ? exercise : current;
    if (verdict.solved() && screen.showOff(verdict)) {
      onwards = () -> moveOn(verdict, before, saves);
    } else if (verdict.solved() && movesOn) {
      moveOn(verdict, before, saves);
    } else {
      screen.verdict(verdict, false);
      if (followsUp) {
        followUp(verdict, saves);
      }
    }
    // If a runaway has ended the worker, the next one boots while the student reads.
    session.checker().start();
  }

  /** A save ends the search at once, and so does any key of a person's but that for a hint. */
  private void followUp(Verdict verdict, Saves saves) {
    if (!session.awaitsSearch(Course.find(verdict.id()))) {
      return;
    }
    Verdict explained =
        session.explain(
            Course.find(verdict.id()),
            () ->
                watched().stream().anyMatch(saves::pending)
                    || (Style.onTerminal()
                        && inbox.stream().anyMatch(key -> "elrnp".indexOf(key) >= 0)));
    screen.followUp(verdict, explained);
  }

  /** Any save until now is covered by this run; one during it makes the verdict stale. */
  private Verdict latest(Exercise exercise, Saves saves) {
    Verdict verdict;
    do {
      saves.take(List.of(exercise));
      verdict = session.check(exercise);
    } while (saves.pending(exercise));
    return verdict;
  }

  /** Goes back to what the student was working on or, if that is solved, to the next. */
  private void moveOn(Verdict passed, Exercise before, Saves saves) {
    onwards = null;
    current = before;
    screen.verdict(passed, true);
    Optional<Exercise> next = session.isSolved(current) ? nextUnsolved() : Optional.of(current);
    next.ifPresentOrElse(unsolved -> turnTo(unsolved, saves), screen::finished);
  }

  /** Looks onwards from the current exercise, and then from the start. */
  private Optional<Exercise> nextUnsolved() {
    List<Exercise> order = new ArrayList<>(Course.exercises());
    Collections.rotate(order, -order.indexOf(current) - 1);
    return order.stream().filter(exercise -> !session.isSolved(exercise)).findFirst();
  }
}
