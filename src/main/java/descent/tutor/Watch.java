package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Folder;
import descent.runner.Verdict;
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

/** The student's loop: a verdict on each save, and on to the next exercise after a pass. */
public final class Watch {
  private static final char FILE_EVENT = 0;
  private static final Duration POLL = Duration.ofMillis(100);

  private final Session session;
  private final Folder tree;
  private final WatchScreen screen;
  private final BlockingQueue<Character> inbox = new LinkedBlockingQueue<>();
  private Exercise current;
  private boolean movesOn;

  public Watch(Session session, Folder tree, boolean json, PrintWriter out, PrintWriter err) {
    this.session = session;
    this.tree = tree;
    this.screen = new WatchScreen(session, json, out, err);
  }

  /** Watches until the student quits. Given an exercise, it stays there even after a pass. */
  public void run(Optional<Exercise> chosen, boolean pollOnly)
      throws IOException, InterruptedException {
    session.checker().start();
    try (Saves saves = new Saves(tree)) {
      if (!pollOnly) {
        saves.listen(() -> inbox.add(FILE_EVENT));
      }
      Keyboard.listen(inbox::add);
      movesOn = chosen.isEmpty();
      List<Exercise> all = Course.exercises();
      current = chosen.or(session::firstUnsolved).orElse(all.get(all.size() - 1));
      check(current, saves);
      while (true) {
        Character key = inbox.poll(POLL.toMillis(), TimeUnit.MILLISECONDS);
        for (Exercise saved : saves.take(movesOn ? all : Course.withParts(current))) {
          check(movesOn ? saved : current, saves);
        }
        if (key != null && !obey(key, saves)) {
          return;
        }
      }
    }
  }

  /** Returns false on the key to quit. */
  private boolean obey(char key, Saves saves) {
    switch (key) {
      case 'h' -> screen.hint(current, Help.nextHint(session.progress(), current));
      case 'e' -> screen.lesson(current);
      case 'l' -> screen.page(current, Listing.compact(session, Style.forOutput()));
      case 'r' -> check(current, saves);
      case 'n' -> nextUnsolved().ifPresentOrElse(next -> skipTo(next, saves), screen::finished);
      default -> {}
    }
    return key != 'q';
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
    // Any save until now is covered by this run; one during it makes the verdict stale.
    screen.checking(exercise);
    Verdict verdict;
    do {
      saves.take(List.of(exercise));
      verdict = session.check(exercise);
    } while (saves.pending(exercise));
    screen.verdict(verdict, verdict.solved() && movesOn);
    // If a runaway has ended the worker, the next one boots while the student reads.
    session.checker().start();
    if (!verdict.solved()) {
      current = exercise;
    } else if (movesOn) {
      Optional<Exercise> next = session.isSolved(current) ? nextUnsolved() : Optional.of(current);
      next.ifPresentOrElse(unsolved -> turnTo(unsolved, saves), screen::finished);
    }
  }

  /** Looks onwards from the current exercise, and then from the start. */
  private Optional<Exercise> nextUnsolved() {
    List<Exercise> order = new ArrayList<>(Course.exercises());
    Collections.rotate(order, -order.indexOf(current) - 1);
    return order.stream().filter(exercise -> !session.isSolved(exercise)).findFirst();
  }
}
