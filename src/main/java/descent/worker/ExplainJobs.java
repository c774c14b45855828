package descent.worker;

import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.explanation.Explanation;
import descent.diagnosis.explanation.ExplanationFinder;
import descent.diagnosis.known.Conduct;
import descent.diagnosis.known.KnownAnswers;
import descent.diagnosis.mend.Planter;
import descent.diagnosis.mend.Workbench;
import descent.diagnosis.readings.Readings;
import descent.judging.Engines;
import descent.runner.Bench;
import descent.runner.Stopwatch;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import descent.scenes.Stage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** A worker's looks into wrong answers. It keeps the benches, as their inputs are slow to draw. */
final class ExplainJobs {
  private static final int MOST_BENCHES = 200;

  private record Key(Exercise exercise, long seed) {}

  private final TreeCompiler compiler;
  private final Supplier<Engines> engines;
  private final Map<Key, Bench> benches = new HashMap<>();

  ExplainJobs(TreeCompiler compiler, Supplier<Engines> engines) {
    this.compiler = compiler;
    this.engines = engines;
  }

  ExplanationFinder finder(Exercise exercise, Job job, Code code, List<String> passed) {
    String source = job.sources().get(exercise.file());
    return new ExplanationFinder(
        exercise, source, code, passed, bench(exercise, Conduct.SEED), job.grading());
  }

  /** Returns a result that shows nothing if the solution is unfit to run. */
  JobResult readings(Exercise exercise, Job job, Tally tally) {
    JobResult nothing = tally.finished();
    tally.settle(nothing);
    try {
      Readings readings =
          new Readings(exercise, job.sources(), compiler, bench(exercise, Conduct.SEED));
      return nothing.showing("", KnownAnswers.GSON.toJson(readings.take(job.specimens())));
    } catch (RuntimeException | Error e) {
      return nothing.asLast();
    }
  }

  /**
   * Takes sources that compile and may run. Returns a result that shows nothing if they then fail.
   */
  JobResult questions(Exercise exercise, Job job, Tally tally) {
    JobResult nothing = tally.finished();
    tally.settle(nothing);
    List<Bench> own = List.of(bench(exercise, Conduct.SEED));
    Planter planter =
        new Planter(
            () ->
                new Workbench(
                    exercise,
                    job.sources(),
                    compiler,
                    own,
                    KnownAnswers.of(exercise)::in,
                    () -> false));
    try {
      return nothing.showing(
          "",
          Stage.GSON.toJson(
              job.quiz().answer(exercise, job.sources().get(exercise.file()), planter)));
    } catch (RuntimeException | Error e) {
      return nothing.asLast();
    }
  }

  /** Returns a result that has no explanation if the search could not be made. */
  JobResult search(Exercise exercise, Job job, Tally tally, BooleanSupplier unwanted) {
    JobResult nothing = tally.finished();
    tally.settle(nothing);
    Stopwatch stopwatch = new Stopwatch(ProcessHandle.current());
    AtomicBoolean late = new AtomicBoolean();
    List<Bench> own =
        LongStream.of(job.seed(), Conduct.SEED, job.seed() + 1)
            .distinct()
            .mapToObj(seed -> bench(exercise, seed))
            .toList();
    BooleanSupplier over =
        () -> {
          late.compareAndSet(false, stopwatch.isPast(job.search().patience()));
          return late.get() || unwanted.getAsBoolean();
        };
    Workbench bench =
        new Workbench(exercise, job.sources(), compiler, own, KnownAnswers.of(exercise)::in, over);
    String source = job.sources().get(exercise.file());
    try {
      Explanation found;
      try {
        Code code = new Code(compiler.compile(job.sources()));
        found =
            finder(exercise, job, code, job.search().passed())
                .search(bench, soFar -> tally.settle(nothing.with(soFar, null)));
      } catch (CompileError e) {
        found = ExplanationFinder.intoError(exercise, bench, source, e);
      }
      return nothing.with(late.get() && found.mend() == null ? found.cutShort() : found, null);
    } catch (RuntimeException | Error e) {
      // The search runs code that nobody wrote. Whatever that does leaves the verdict alone.
      return tally.soFar().asLast();
    }
  }

  private Bench bench(Exercise exercise, long seed) {
    if (benches.size() > MOST_BENCHES) {
      benches.clear();
    }
    return benches.computeIfAbsent(
        new Key(exercise, seed), any -> Bench.of(exercise, engines, seed));
  }
}
