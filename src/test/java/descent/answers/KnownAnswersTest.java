package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LONG;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.JsonElement;
import descent.Generated;
import descent.Proof;
import descent.Trees;
import descent.authoring.Answer;
import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.known.Conduct;
import descent.diagnosis.known.KnownAnswers;
import descent.diagnosis.readings.Readings;
import descent.io.Storage;
import descent.judging.Engines;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the shipped readings to the catalogue. {@link MistakesTest} holds them to its code. */
class KnownAnswersTest {
  private final TreeCompiler compiler = new TreeCompiler();

  private final Engines engines = new Engines();

  @Test
  void the_shipped_readings_are_those_of_the_solutions_and_the_catalogue() throws CompileError {
    for (Exercise exercise : Catalogue.diagnosed()) {
      List<Readings.Specimen> mistakes =
          Answer.specimens(
              Catalogue.mistakes().stream()
                  .filter(mistake -> mistake.exercise().equals(exercise))
                  .toList());
      Bench bench =
          Generated.REGENERATE
              ? Bench.of(exercise, () -> engines, Conduct.SEED)
              : Bench.ofExamples(exercise);
      Map<String, String> sources = Trees.SOLUTIONS.readWithParts(exercise);
      Path file = Path.of("src", exercise.resource("readings.json"));
      if (Generated.REGENERATE) {
        if (Catalogue.isAskedFor(exercise)) {
          Readings readings = new Readings(exercise, sources, compiler, bench);
          Storage.write(
              file, laidOut(KnownAnswers.GSON.toJsonTree(readings.take(mistakes)), 2) + "\n");
        }
        continue;
      }
      String stale = stale(exercise);
      KnownAnswers shipped = KnownAnswers.of(exercise);
      assertThat(
              Conduct.of(exercise, new Code(compiler.compile(sources)), bench, shipped)
                  .isLike(shipped.right()))
          .as(stale)
          .isTrue();
      // An optimizer with no catalogue has its rule's slips, which no file holds.
      assertThat(
              shipped.mistakes().stream()
                  .filter(any -> Files.exists(file.resolveSibling(Answer.MISTAKES)))
                  .map(known -> known.id() + known.message() + known.lacks())
                  .toList())
          .as(stale)
          .isEqualTo(
              mistakes.stream()
                  .map(mistake -> mistake.id() + mistake.says() + mistake.lacks())
                  .toList());
    }
  }

  @Proof
  @Test
  void the_shipped_values_are_those_that_the_solutions_hold() {
    assumeFalse(Generated.REGENERATE);
    for (Exercise exercise : Catalogue.diagnosed()) {
      KnownAnswers shipped = KnownAnswers.of(exercise);
      new Readings(
              exercise,
              Trees.SOLUTIONS.readWithParts(exercise),
              compiler,
              Bench.ofExamples(exercise))
          .references()
          .forEach(
              (check, reference) ->
                  assertThat(shipped.in(check).named())
                      .as(stale(exercise))
                      .usingRecursiveComparison()
                      .withEqualsForType((a, b) -> Math.abs(a / b - 1) < 1e-9, Double.class)
                      .isEqualTo(reference.named()));
    }
  }

  /** The grid's checks use every core, and threads would lose each other's steps. */
  @Test
  void the_grid_takes_the_same_steps_in_every_run() throws CompileError {
    Exercise grid = Course.find("grid");
    Code code = new Code(compiler.compile(Trees.SOLUTIONS.readWithParts(grid)));
    Bench bench = Bench.ofExamples(grid);
    Set<Long> steps = new HashSet<>();

    for (int again = 0; again < 3; again++) {
      Bench.Rig rig = bench.load(code.metered());
      Bench.Case runs =
          rig.cases().stream()
              .filter(each -> each.check().startsWith("at rate 1"))
              .findFirst()
              .orElseThrow();
      steps.add(Survey.Outcome.of(rig, runs, Reference.NONE, 1_000_000_000).steps());
    }

    assertThat(steps).singleElement(LONG).isBetween(1_000_000L, 999_999_999L);
  }

  private static String stale(Exercise exercise) {
    return Path.of("src", exercise.resource("readings.json"))
        + " is stale. Run: mvn test -Dtest=KnownAnswersTest -Dregenerate";
  }

  /** Gives each entry of the outer levels a line, so that a change shows as a small difference. */
  private static String laidOut(JsonElement json, int levels) {
    if (levels > 0 && json.isJsonObject()) {
      return json.getAsJsonObject().entrySet().stream()
          .map(e -> KnownAnswers.GSON.toJson(e.getKey()) + ": " + laidOut(e.getValue(), levels - 1))
          .collect(Collectors.joining(",\n", "{\n", "\n}"));
    } else if (levels > 0 && json.isJsonArray()) {
      return json.getAsJsonArray().asList().stream()
          .map(entry -> laidOut(entry, 0))
          .collect(Collectors.joining(",\n", "[\n", "\n]"));
    }
    return KnownAnswers.GSON.toJson(json);
  }
}
