package descent.runner;

import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Insight;
import descent.runner.compile.CompileError;
import descent.runner.compile.Screening;
import descent.runner.compile.Shape;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Does a worker's jobs: it compiles, screens, checks, and after a failure diagnoses. */
final class JobRunner {
  // The engines start up on another core while the first job compiles.
  private final CompletableFuture<CheckEngines> engines =
      CompletableFuture.supplyAsync(CheckEngines::new);
  private final TreeCompiler compiler = new TreeCompiler();

  JobResult run(Job job, Tally tally) {
    job.added().forEach(added -> Course.add(added, Optional.empty()));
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
    CoverageMeter meter = job.coverage() ? new CoverageMeter() : null;
    check(exercise, meter == null ? classes : meter.start(exercise, classes), job, tally);
    Coverage coverage = meter == null ? null : meter.stop();
    String source = job.sources().get(exercise.file());
    if (tally.isMisshapen()) {
      Shape.slip(exercise, source).ifPresent(tally::explainShape);
    }
    JobResult result = tally.finished().with(null, coverage);
    if (exercise.isUntouched(source) || tally.isMisshapen()) {
      return result;
    }
    tally.settle(result);
    Code code = new Code(classes, TreeLoader::new);
    try {
      return result.with(
          result.failures().isEmpty()
              ? Insight.intoRight(exercise, code)
              : Insight.intoWrong(exercise, code),
          coverage);
    } catch (RuntimeException | Error e) {
      // Probing runs the student's code again, and whatever that throws leaves the verdict as it
      // is.
      return e instanceof OutOfMemoryError ? result.asLast() : result;
    }
  }

  private void check(Exercise exercise, Map<String, byte[]> classes, Job job, Tally tally) {
    Class<?> checks;
    try {
      checks = new TreeLoader(classes).loadClass(exercise.checksClass());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
    engines.join().run(checks, job.seed(), tally);
  }
}
