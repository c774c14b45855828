package descent.runner;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.io.ToolFailure;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;

/** Checks exercises one at a time, in a worker that it keeps warm and replaces when it dies. */
public final class Checker implements AutoCloseable {
  private static final AtomicReference<WorkerProcess> EARLY = new AtomicReference<>();

  private static final int ATTEMPTS = 3;

  private record Known(Map<String, String> sources, long seed, boolean solved) {}

  private final Map<Exercise, Known> latest = new HashMap<>();
  private WorkerProcess worker;
  private Predicate<Duration> unwanted = checking -> false;

  /** Starts a worker for the first checker to adopt, before even the arguments have been read. */
  public static void bootEarly() {
    EARLY.set(new WorkerProcess());
  }

  /** Starts the worker now, so that it boots while the caller gets ready. */
  public void start() {
    if (worker == null || !worker.isAlive()) {
      worker = Objects.requireNonNullElseGet(EARLY.getAndSet(null), WorkerProcess::new);
    }
  }

  /** Has runs throw {@link Cancelled} once this holds, given how long their checks have run. */
  public void cancelWhen(Predicate<Duration> condition) {
    unwanted = condition;
  }

  public Verdict check(Exercise exercise, SourceTree tree, long seed) {
    return inspect(exercise, tree, seed, false).verdict();
  }

  public Inspection inspect(Exercise exercise, SourceTree tree, long seed, boolean coverage) {
    Job job = new Job(exercise.id(), tree.readWithParts(exercise), seed, coverage);
    JobResult result = obstacle(exercise, tree, job).orElseGet(() -> run(job));
    Verdict verdict = Verdict.of(exercise, job.sources().get(exercise.file()), result);
    latest.put(exercise, new Known(job.sources(), seed, verdict.solved()));
    return new Inspection(verdict, result.passed(), Optional.ofNullable(result.coverage()));
  }

  private Optional<JobResult> obstacle(Exercise exercise, SourceTree tree, Job job) {
    String source = job.sources().get(exercise.file());
    if (source == null) {
      String message = "There is no file " + tree.pathOf(exercise) + ".";
      return Optional.of(JobResult.stoppedBy(Status.MISSING, "exists", message));
    }
    if (source.length() > SourceTree.MAX_BYTES) {
      String message = exercise.fileName() + " is over the limit of 1 MB. Is it the right file?";
      return Optional.of(JobResult.stoppedBy(Status.COMPILE_ERROR, "compiles", message));
    }
    List<String> unsolved =
        exercise.needs().stream().filter(id -> !passes(Course.find(id), tree, job.seed())).toList();
    String message = "Solve these first: " + String.join(", ", unsolved) + ".";
    return unsolved.isEmpty()
        ? Optional.empty()
        : Optional.of(JobResult.stoppedBy(Status.FAILED, "its parts are solved", message));
  }

  private boolean passes(Exercise part, SourceTree tree, long seed) {
    if (tree.read(part).filter(source -> !Course.isUntouched(part, source)).isEmpty()) {
      return false;
    }
    Known known = latest.get(part);
    boolean current =
        known != null && known.seed() == seed && known.sources().equals(tree.readWithParts(part));
    return current ? known.solved() : check(part, tree, seed).solved();
  }

  /** The tool's own failure is never a verdict: it is tried again, and then thrown. */
  private JobResult run(Job job) {
    for (int attempt = 1; ; attempt++) {
      try {
        return runOnce(job);
      } catch (ToolFailure e) {
        String what = "The process that checks " + job.id() + " failed (" + e.getMessage() + ")";
        if (attempt == ATTEMPTS) {
          throw new ToolFailure(
              what
                  + ", three times. This says nothing of the code, and no result was stored."
                  + " Free some memory, and try again.");
        }
        System.err.println(what + ". Trying again.");
      }
    }
  }

  private JobResult runOnce(Job job) {
    boolean reusable = false;
    try {
      start();
      JobResult result = worker.run(job, unwanted);
      reusable = !result.last();
      return result;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Cancelled();
    } finally {
      if (!reusable) {
        close();
      }
    }
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
