package descent.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.Exercise;
import descent.diagnosis.KnownAnswers;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Wiring;
import descent.runner.Bench;
import descent.runner.Stacks;
import descent.runner.compile.Screening;
import descent.runner.compile.TreeCompiler;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs an instructor's solution through its examples, so that a handout can do without it. */
final class Rehearsed {
  private static final int MOST_SECONDS = 10;

  private Rehearsed() {}

  /** Returns JSON, or null if the solution is unfit to run. {@code new --check} says why. */
  static String references(Exercise exercise, Map<String, String> sources, TreeCompiler compiler) {
    FutureTask<String> run =
        new FutureTask<>(
            () -> {
              Map<String, byte[]> classes = compiler.compile(sources);
              if (Screening.objection(classes, false).isPresent()) {
                return null;
              }
              Bench.Rig rig =
                  Bench.ofExamples(exercise)
                      .load(Wiring.of(classes, exercise.qualifiedName(), true));
              return KnownAnswers.GSON.toJson(
                  Reference.record(exercise, sources.get(exercise.file()), rig));
            });
    PrintStream out = System.out;
    // What it prints would spoil the command's own output.
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    try {
      Stacks.startDaemon(run);
      return run.get(MOST_SECONDS, TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException | InterruptedException e) {
      return null;
    } finally {
      System.setOut(out);
    }
  }
}
