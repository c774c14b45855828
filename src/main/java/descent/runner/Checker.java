package descent.runner;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/** Checks exercises one at a time, in a worker that it keeps warm and replaces when it dies. */
public final class Checker implements AutoCloseable {
  private static final AtomicReference<WorkerProcess> EARLY = new AtomicReference<>();

  private final Gson gson = new Gson();
  private final Map<String, Job> lastPassed = new HashMap<>();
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
    Job job = new Job(exercise.id(), tree.readWithParts(exercise), seed);
    String source = job.sources().get(exercise.file());
    JobResult result = obstacle(exercise, tree, job).orElseGet(() -> run(job));
    List<String> checks = CheckList.of(exercise);
    int passed = (int) checks.stream().filter(result.passed()::contains).count();
    Status status = passed == checks.size() ? Status.PASSED : Status.FAILED;
    if (source != null && passed == 0 && Course.isUntouched(exercise, source)) {
      status = Status.TODO;
    } else if (result.stopped() != null) {
      status = result.stopped();
    }
    if (status == Status.PASSED) {
      lastPassed.put(exercise.id(), job);
    }
    Diagnosis diagnosis = null;
    String observation = null;
    if (status == Status.FAILED) {
      KnownAnswers known = KnownAnswers.of(exercise);
      diagnosis = known.diagnose(result.readings()).orElse(null);
      observation =
          diagnosis == null ? Observations.of(result.readings(), known.right()).orElse(null) : null;
    }
    return new Verdict(
        exercise.id(),
        status,
        passed,
        checks.size(),
        diagnosis,
        observation,
        failures(result, checks));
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
    Job job = new Job(part.id(), tree.readWithParts(part), seed);
    if (tree.read(part).filter(source -> !Course.isUntouched(part, source)).isEmpty()) {
      return false;
    }
    return job.equals(lastPassed.get(part.id())) || check(part, tree, seed).solved();
  }

  private JobResult run(Job job) {
    start();
    JobResult result = worker.run(job, gson);
    if (result.last()) {
      close();
    }
    return result;
  }

  /** Sorts the failures, and counts a check that was skipped as one. */
  private static List<Failure> failures(JobResult result, List<String> checks) {
    List<Failure> failures = new ArrayList<>(result.failures());
    if (result.stopped() == null) {
      checks.stream()
          .filter(check -> !result.passed().contains(check))
          .filter(check -> result.failures().stream().noneMatch(f -> f.check().equals(check)))
          .forEach(check -> failures.add(new Failure(check, "This check did not run.")));
      failures.sort(Comparator.comparing(failure -> checks.indexOf(failure.check())));
    }
    return failures;
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
