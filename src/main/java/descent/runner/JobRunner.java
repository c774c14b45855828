package descent.runner;

import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Insight;
import descent.judging.Coverage;
import descent.judging.CoverageMeter;
import descent.judging.Engines;
import descent.judging.Fuel;
import descent.judging.Judge;
import descent.judging.Judgement;
import descent.runner.compile.Batch;
import descent.runner.compile.CompileError;
import descent.runner.compile.Screening;
import descent.runner.compile.Shape;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import descent.scenes.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Does a worker's jobs: it compiles, screens, checks, and after a failure diagnoses. */
final class JobRunner {
  /** For each look into an answer. It is many times what any worked answer needs. */
  private static final long STEPS_TO_LOOK = 300_000_000;

  // The engines start up on another core while the first job compiles.
  private final CompletableFuture<Engines> engines = CompletableFuture.supplyAsync(Engines::new);
  private final TreeCompiler compiler = new TreeCompiler();
  private final CheckRunner checks = new CheckRunner();

  private final Map<String, Compiled> latest = new HashMap<>();

  private Batch ahead = Batch.EMPTY;

  private record Compiled(Map<String, String> sources, Map<String, byte[]> classes) {}

  JobResult run(Job job, Tally tally) {
    job.added().forEach(added -> Course.add(added, Optional.empty()));
    if (job.id() == null) {
      ahead = Batch.of(job.sources(), compiler);
      return tally.finished();
    }
    Exercise exercise = Course.find(job.id());
    Map<String, byte[]> classes;
    try {
      classes = compile(job);
    } catch (CompileError e) {
      return JobResult.stoppedBy(Status.COMPILE_ERROR, "compiles", e.getMessage());
    }
    Optional<String> objection = Screening.objection(classes, exercise.isSuite());
    if (objection.isPresent()) {
      return JobResult.stoppedBy(Status.FORBIDDEN, "is pure arithmetic", objection.get());
    }
    if (job.view() != null) {
      return draw(exercise, classes, job.view(), tally);
    }
    System.setProperty("descent.seed", Long.toString(job.seed()));
    return exercise.isSuite()
        ? judge(exercise, classes, job, tally)
        : checkAndExplain(exercise, classes, job, tally);
  }

  private JobResult checkAndExplain(
      Exercise exercise, Map<String, byte[]> classes, Job job, Tally tally) {
    CoverageMeter meter = job.grading() ? new CoverageMeter() : null;
    Map<String, byte[]> run = meter == null ? classes : meter.start(exercise.fileName(), classes);
    checks.run(exercise, run, job, engines.join(), tally);
    Coverage coverage = meter == null ? null : meter.stop();
    String source = job.sources().get(exercise.file());
    if (tally.isMisshapen()) {
      Shape.slip(exercise, source).ifPresent(tally::explainShape);
    }
    JobResult result = tally.finished().with(null, coverage);
    if (job.brief() || exercise.isUntouched(source) || tally.isMisshapen()) {
      return result;
    }
    tally.settle(result.failures().isEmpty() ? result : result.with(Insight.CUT_SHORT, coverage));
    double passed = (double) result.passed().size() / CheckList.of(exercise).size();
    Code code = new Code(classes, JobRunner::loadMetered);
    try {
      return result.with(
          result.failures().isEmpty()
              ? Insight.intoRight(exercise, code)
              : Insight.intoWrong(
                  exercise, code, job.grading() ? Optional.of(passed) : Optional.empty()),
          coverage);
    } catch (RuntimeException | Error e) {
      // Probing runs the student's code again. Whatever that throws leaves the verdict alone.
      return e instanceof OutOfMemoryError ? result.asLast() : result;
    }
  }

  private static ClassLoader loadMetered(Map<String, byte[]> classes) {
    Fuel.fill(STEPS_TO_LOOK);
    return new TreeLoader(Fuel.metered(classes));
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

  private static JobResult draw(
      Exercise exercise, Map<String, byte[]> classes, String view, Tally tally) {
    tally.begin("is drawn");
    try {
      String json = Stage.perform(exercise, new TreeLoader(classes), view);
      return tally.finished().showing(tally.finished().printed(), json);
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      Throwable cause = ExceptionUtils.getRootCause(e);
      if (cause instanceof OutOfMemoryError full) {
        throw full;
      }
      return JobResult.stoppedBy(
          Status.FAILED,
          "is drawn",
          "Your code threw "
              + StringUtils.abbreviate(cause.toString(), 200)
              + Stacks.placeOf(e)
              + ".");
    }
  }

  /** Does what the suite's checks do under Maven, but gives each run its own time limit. */
  private JobResult judge(Exercise exercise, Map<String, byte[]> classes, Job job, Tally tally) {
    List<String> checks = CheckList.of(exercise);
    Judgement judgement =
        new Judge(
                engines.join(),
                Lineups.of(exercise),
                exercise.qualifiedName(),
                name -> Optional.ofNullable(classes.get(name)),
                () -> tally.begin(checks.get(0)))
            .judge(job.seed());
    for (int k = 0; k < checks.size(); k++) {
      // What was printed in the last run belongs only to a test that failed in it.
      tally.record(checks.get(k), judgement.complaints().get(k), k == 0);
    }
    JobResult result = tally.finished();
    return new JobResult(
        null,
        result.passed(),
        result.failures(),
        Insight.remarking(result.failures().isEmpty() ? judgement.idle() : null),
        job.grading() ? judgement.coverage() : null,
        judgement.score(),
        result.printed(),
        null,
        false);
  }
}
