package descent.tutor;

import descent.course.Exercise;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.runner.Stacks;
import descent.runner.Status;
import descent.runner.Watchdog;
import descent.runner.compile.CompileError;
import descent.runner.compile.LoadedTree;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongSupplier;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Hands a tree's code to the commands that run it, rather than check it. */
public final class CodeSource {
  private final Workspace workspace;
  private final SourceTree tree;

  /** With {@code from} null, takes the solutions where they exist. */
  public CodeSource(Workspace workspace, String from) {
    this.workspace = workspace;
    this.tree =
        from == null
            ? workspace.solutions().orElseGet(() -> workspace.tree(Workspace.EXERCISES))
            : workspace.tree(from);
  }

  public String name() {
    return tree.name();
  }

  /** Returns the ids of those that do not pass. The solutions are taken on trust, for speed. */
  public List<String> unsolved(List<Exercise> exercises) {
    boolean trusted = tree.name().equals(Workspace.SOLUTIONS);
    try (Session session = new Session(workspace, tree, 1)) {
      return exercises.stream()
          .filter(exercise -> trusted ? tree.read(exercise).isEmpty() : !session.isSolved(exercise))
          .map(Exercise::id)
          .toList();
    }
  }

  /** Takes nothing on trust. */
  public boolean passes(Exercise exercise) {
    try (Session session = new Session(workspace, tree, 1)) {
      return session.isSolved(exercise);
    }
  }

  /** Says why an exercise's code cannot run here. Code that is merely wrong can. */
  public Optional<String> obstacle(Exercise exercise) {
    if (tree.name().equals(Workspace.SOLUTIONS) && tree.read(exercise).isPresent()) {
      return Optional.empty();
    }
    try (Session session = new Session(workspace, tree, 1)) {
      String status = session.standing(exercise).status();
      return Set.of(Status.PASSED.label(), Status.FAILED.label()).contains(status)
          ? Optional.empty()
          : Optional.of(
              "The code in %s is not shown: its status is %s. See %s check %s"
                  .formatted(tree.name(), status, Launcher.kata(), exercise.id()));
    }
  }

  /** Makes an instance of an exercise's class. */
  public <T> T create(Exercise exercise, Class<T> type) {
    LoadedTree loaded = load(exercise);
    return guarded(() -> loaded.create(exercise, type));
  }

  /** Runs the tree's code in this process, and gives up on it if it does not end. */
  public <T> T guarded(Callable<T> task) {
    return guarded(Watchdog.LIMIT, () -> 0, task);
  }

  /** The limit is on the time that may pass while {@code progress} stays the same. */
  public <T> T guarded(Duration limit, LongSupplier progress, Callable<T> task) {
    FutureTask<T> run = new FutureTask<>(task);
    AtomicReference<String> stall = new AtomicReference<>();
    Thread watchdog =
        new Watchdog(
                limit,
                progress,
                found -> {
                  stall.set(found.describe("running", limit));
                  run.cancel(false);
                })
            .start();
    Stacks.startDaemon(run);
    try {
      return run.get();
    } catch (CancellationException e) {
      throw new RunFailed(stall.get());
    } catch (InterruptedException | ExecutionException e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      String place = Stacks.placeOf(cause);
      throw place.isEmpty()
          ? ExceptionUtils.asRuntimeException(cause)
          : new RunFailed("The code in " + name() + " threw " + cause + place + ".");
    } finally {
      watchdog.interrupt();
    }
  }

  /** Compiles an exercise with its parts, and loads them into this process. */
  public LoadedTree load(Exercise exercise) {
    try {
      return LoadedTree.load(
          tree.readWithParts(exercise), workspace.state("cache/" + exercise.id() + ".classes"));
    } catch (CompileError e) {
      throw new BadInput(e.getMessage());
    }
  }
}
