package descent.play;

import descent.course.Exercise;
import descent.course.SourceTree;
import descent.scenes.Track;
import descent.scenes.View;
import descent.worker.Checker;
import descent.worker.Drawing;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Runs a student's optimizer for the page, in a worker that never waits for the checks. */
final class Painter implements AutoCloseable {
  /** Calling off a run costs a warm worker, so one that is about to end is left to. */
  static final Duration GRACE = Duration.ofMillis(300);

  private final Checker checker = new Checker();
  private final SourceTree tree;
  private final Backlog backlog;

  Painter(SourceTree tree, Backlog backlog) {
    this.tree = tree;
    this.backlog = backlog;
    checker.start();
  }

  /** Code that goes on and on is reported at once. It may only be slow, so it is also run on. */
  Drawing<Track> draw(Exercise exercise, View view) {
    if (tree.read(exercise).filter(source -> !SourceTree.isTooLong(source)).isEmpty()) {
      return new Drawing<>(Optional.empty(), "", "", false);
    }
    Map<String, String> sources = tree.readWithParts(exercise);
    checker.cancelWhen(
        running -> running.compareTo(GRACE) > 0 && !tree.readWithParts(exercise).equals(sources));
    Drawing<Track> sketch = checker.sketch(exercise, tree, view.address());
    // After a runaway, the next worker boots while the student reads.
    checker.start();
    if (!sketch.unfinished()) {
      return sketch;
    }
    String trouble = sketch.trouble() + " It may only be slow, so it is being given longer.";
    return backlog
        .result(
            List.of(exercise.id(), view.address()),
            Duration.ZERO,
            unwanted -> drawPatiently(exercise, view, unwanted))
        .orElse(new Drawing<>(Optional.empty(), trouble, sketch.printed(), true));
  }

  /** A real loop ends its worker, so this has one of its own. */
  private Drawing<Track> drawPatiently(Exercise exercise, View view, BooleanSupplier unwanted) {
    try (Checker spare = new Checker()) {
      spare.cancelWhen(running -> unwanted.getAsBoolean());
      return spare.draw(exercise, tree, view.address(), Track.class);
    }
  }

  @Override
  public void close() {
    checker.close();
  }
}
