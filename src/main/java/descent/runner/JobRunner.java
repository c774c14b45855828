package descent.runner;

import descent.course.Course;
import descent.course.Exercise;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Does a worker's jobs: it compiles, screens, checks, and after a failure probes. */
final class JobRunner {
  // The engines start up on another core while the first job compiles.
  private final CompletableFuture<CheckEngines> engines =
      CompletableFuture.supplyAsync(CheckEngines::new);
  private final TreeCompiler compiler = new TreeCompiler();

  JobResult run(Job job, Tally tally) {
    Exercise exercise = Course.find(job.id());
    Map<String, byte[]> classes;
    try {
      classes = compiler.compile(job.sources());
    } catch (CompileError e) {
      return JobResult.stoppedBy(Status.COMPILE_ERROR, "compiles", e.getMessage());
    }
    Optional<String> objection = Screening.objection(classes);
    if (objection.isPresent()) {
      return JobResult.stoppedBy(Status.FORBIDDEN, "is pure arithmetic", objection.get());
    }
    Coverage coverage = null;
    if (job.coverage()) {
      CoverageMeter meter = new CoverageMeter();
      check(exercise, meter.start(exercise, classes), job, tally);
      coverage = meter.stop();
    } else {
      check(exercise, classes, job, tally);
    }
    JobResult result = tally.finished();
    return result.with(
        result.failures().isEmpty() ? Map.of() : Reading.take(exercise, classes), coverage);
  }

  private void check(Exercise exercise, Map<String, byte[]> classes, Job job, Tally tally) {
    try {
      engines
          .join()
          .run(new TreeLoader(classes).loadClass(exercise.checksClass()), job.seed(), tally);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
