package descent.worker;

import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import descent.diagnosis.explanation.Explanation;
import descent.judging.Coverage;
import descent.judging.CoverageMeter;
import descent.judging.Engines;
import descent.runner.Bench;
import descent.runner.CheckRunner;
import descent.runner.Failure;
import descent.runner.Status;
import descent.runner.compile.Batch;
import descent.runner.compile.CompileError;
import descent.runner.compile.Screening;
import descent.runner.compile.Shape;
import descent.runner.compile.TreeCompiler;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** Compiles and screens a job's code, and then checks it or hands it to the job's own class. */
final class JobRunner {

  // The engines start up on another core while the first job compiles.
  private final CompletableFuture<Engines> engines = CompletableFuture.supplyAsync(Engines::new);
  private final TreeCompiler compiler = new TreeCompiler();
  private final CheckRunner checks = new CheckRunner();
  private final ExplainJobs explanations = new ExplainJobs(compiler, engines::join);

  private final Map<String, Compiled> latest = new HashMap<>();

  private Batch ahead = Batch.EMPTY;

  private record Compiled(Map<String, String> sources, Map<String, byte[]> classes) {}

  /** {@code unwanted} says when a search is to end early. */
  JobResult run(Job job, Tally tally, BooleanSupplier unwanted) {
    Course.forgetAdded();
    job.added().forEach(added -> Course.add(added, Optional.empty()));
    if (job.id() == null) {
      ahead = Batch.of(job.sources(), compiler);
      return tally.finished();
    }
    Exercise exercise = Course.find(job.id());
    if (job.search() != null) {
      return explanations.search(exercise, job, tally, unwanted);
    }
    if (job.specimens() != null) {
      return explanations.readings(exercise, job, tally);
    }
    Map<String, byte[]> classes;
    try {
      classes = compile(job);
    } catch (CompileError e) {
      Failure.Kind kind = e.lacksItsClass() ? Failure.Kind.CLASS_MISSING : null;
      return JobResult.stoppedBy(
          Status.COMPILE_ERROR, new Failure("compiles", e.getMessage(), "", kind));
    }
    Optional<String> objection = Screening.objection(classes, exercise.isSuite());
    if (objection.isPresent()) {
      return JobResult.stoppedBy(Status.FORBIDDEN, "is pure arithmetic", objection.get());
    }
    if (job.quiz() != null) {
      return explanations.questions(exercise, job, tally);
    }
    Bench.sow(job.seed());
    if (job.view() != null) {
      return DrawJob.run(exercise, classes, job, tally);
    }
    return exercise.isSuite()
        ? JudgeJob.run(exercise, classes, job, engines.join(), tally)
        : checkAndExplain(exercise, classes, job, tally);
  }

  private JobResult checkAndExplain(
      Exercise exercise, Map<String, byte[]> classes, Job job, Tally tally) {
    CoverageMeter meter = job.grading() ? new CoverageMeter() : null;
    Map<String, byte[]> run = meter == null ? classes : meter.start(exercise.fileName(), classes);
    checks.run(exercise, run, job.seed(), job.brief(), engines.join(), tally);
    Coverage coverage = meter == null ? null : meter.stop();
    String source = job.sources().get(exercise.file());
    if (tally.isMisshapen()) {
      Shape.slip(exercise, source).ifPresent(tally::explainShape);
    }
    JobResult result = tally.finished().with(null, coverage);
    if (job.brief() || exercise.isUntouched(source) || tally.isMisshapen()) {
      return result;
    }
    tally.settle(
        result.failures().isEmpty() ? result : result.with(Explanation.NONE.cutShort(), coverage));
    Code code = new Code(classes);
    try {
      return result.with(
          result.failures().isEmpty()
              ? Explanation.remarking(Remarks.of(exercise, code).orElse(null))
              : explanations.finder(exercise, job, code, result.passed()).firstLook(),
          coverage);
    } catch (RuntimeException | Error e) {
      // A look runs the student's code again. Whatever that throws leaves the verdict alone.
      return e instanceof OutOfMemoryError ? result.asLast() : result;
    }
  }

  /** A slider asks for the same code again and again. */
  private Map<String, byte[]> compile(Job job) throws CompileError {
    Compiled last = latest.get(job.id());
    if (last == null || !last.sources().equals(job.sources())) {
      Optional<Map<String, byte[]>> ready = ahead.classesOf(job.sources());
      last =
          new Compiled(
              job.sources(), ready.isPresent() ? ready.get() : compiler.compile(job.sources()));
      latest.put(job.id(), last);
    }
    return last.classes();
  }
}
