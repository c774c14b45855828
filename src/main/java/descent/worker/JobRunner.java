package descent.worker;

import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Insight;
import descent.diagnosis.Remarks;
import descent.judging.Coverage;
import descent.judging.CoverageMeter;
import descent.judging.Engines;
import descent.judging.Judge;
import descent.judging.Judgement;
import descent.judging.Review;
import descent.judging.ReviewText;
import descent.judging.SuiteScore;
import descent.runner.Bench;
import descent.runner.CheckList;
import descent.runner.Lineups;
import descent.runner.Stacks;
import descent.runner.Status;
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
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Does a worker's jobs: it compiles, screens, checks, and after a failure diagnoses. */
final class JobRunner {

  // The engines start up on another core while the first job compiles.
  private final CompletableFuture<Engines> engines = CompletableFuture.supplyAsync(Engines::new);
  private final TreeCompiler compiler = new TreeCompiler();
  private final CheckRunner checks = new CheckRunner();
  private final Explanations explanations = new Explanations(compiler, engines::join);

  private final Map<String, Compiled> latest = new HashMap<>();

  private Batch ahead = Batch.EMPTY;

  private record Compiled(Map<String, String> sources, Map<String, byte[]> classes) {}

  /** {@code unwanted} says when a search is to end early. */
  JobResult run(Job job, Tally tally, BooleanSupplier unwanted) {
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
      return JobResult.stoppedBy(Status.COMPILE_ERROR, "compiles", e.getMessage());
    }
    Optional<String> objection = Screening.objection(classes, exercise.isSuite());
    if (objection.isPresent()) {
      return JobResult.stoppedBy(Status.FORBIDDEN, "is pure arithmetic", objection.get());
    }
    if (job.view() != null) {
      return draw(exercise, classes, job.view(), tally);
    }
    Bench.sow(job.seed());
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
    tally.settle(
        result.failures().isEmpty() ? result : result.with(Insight.NONE.cutShort(), coverage));
    Code code = new Code(classes);
    try {
      return result.with(
          result.failures().isEmpty()
              ? Insight.remarking(Remarks.of(exercise, code).orElse(null))
              : explanations.inquiry(exercise, job, code, result.passed()).firstLook(),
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
    Judge judge =
        new Judge(
            engines.join(),
            Lineups.of(exercise),
            exercise.qualifiedName(),
            name -> Optional.ofNullable(classes.get(name)),
            () -> tally.begin(checks.get(0)));
    Judgement judgement = judge.judge(job.seed());
    for (int k = 0; k < checks.size(); k++) {
      // What was printed in the last run belongs only to a test that failed in it.
      tally.record(checks.get(k), judgement.complaints().get(k), k == 0);
    }
    JobResult checked = tally.finished();
    JobResult plain =
        judged(checked, judgement, judgement.score(), job.grading() ? judgement.coverage() : null);
    if (job.brief() || exercise.isUntouched(job.sources().get(exercise.file()))) {
      return plain;
    }
    // However long the review takes, the checks' results stand.
    tally.settle(plain);
    return Review.of(judge, judgement, job.seed(), exercise.teachesProperties())
        .map(
            review ->
                judged(
                    checked,
                    judgement,
                    judgement.score().with(review.counted()),
                    judgement.score().valid() || !job.grading()
                        ? plain.coverage()
                        : review.coverage()))
        .orElse(plain);
  }

  private static JobResult judged(
      JobResult checked, Judgement judgement, SuiteScore score, Coverage coverage) {
    String remark =
        Stream.concat(
                Stream.ofNullable(checked.failures().isEmpty() ? judgement.idle() : null),
                ReviewText.of(score).stream())
            .collect(Collectors.joining("\n"));
    return new JobResult(
        null,
        checked.passed(),
        checked.failures(),
        Insight.remarking(remark.isEmpty() ? null : remark),
        coverage,
        score,
        checked.printed(),
        null,
        false);
  }
}
