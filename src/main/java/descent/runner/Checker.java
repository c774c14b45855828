package descent.runner;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Checks exercises one at a time, in a worker that it keeps warm and replaces when it dies. */
public final class Checker implements AutoCloseable {
  private static final AtomicReference<WorkerProcess> EARLY = new AtomicReference<>();

  private record Known(Map<String, String> sources, long seed, boolean solved) {}

  private final Gson gson = new Gson();
  private final Map<Exercise, Known> latest = new HashMap<>();
  private WorkerProcess worker;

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

  private JobResult run(Job job) {
    start();
    JobResult result = worker.run(job, gson);
    if (result.last()) {
      close();
    }
    return result;
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
