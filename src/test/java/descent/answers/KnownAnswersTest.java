package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Generated;
import descent.Trees;
import descent.authoring.Answer;
import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Conduct;
import descent.diagnosis.Inquiry;
import descent.diagnosis.KnownAnswers;
import descent.diagnosis.OptimizerFindings;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Wiring;
import descent.io.Storage;
import descent.judging.Engines;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Holds the shipped readings to the catalogue. {@link MistakesTest} holds them to its code. */
class KnownAnswersTest {
  private final TreeCompiler compiler = new TreeCompiler();

  private final Engines engines = new Engines();

  @Test
  void the_shipped_readings_are_those_of_the_solutions_and_the_catalogue() throws CompileError {
    for (Exercise exercise : Catalogue.diagnosed()) {
      List<Answer> mistakes =
          Catalogue.mistakes().stream()
              .filter(mistake -> mistake.exercise().equals(exercise))
              .filter(mistake -> mistake.like() == null || exercise.optimizer() == null)
              .map(KnownAnswersTest::explained)
              .toList();
      Bench bench =
          Generated.REGENERATE
              ? Bench.of(exercise, () -> engines, Conduct.SEED)
              : Bench.ofExamples(exercise);
      Map<String, byte[]> solution = compiler.compile(Trees.SOLUTIONS.readWithParts(exercise));
      Map<String, Reference> references =
          Reference.record(
              exercise,
              Trees.solution(exercise.id()),
              bench.load(Wiring.of(solution, exercise.qualifiedName(), true)));
      Path file = Path.of("src", exercise.resource("readings.json"));
      if (Generated.REGENERATE) {
        KnownAnswers bare = new KnownAnswers(references, null, List.of());
        Storage.write(
            file,
            describe(bare, Conduct.of(exercise, new Code(solution), bench, bare), mistakes, bench));
        continue;
      }
      String stale = file + " is stale. Run: mvn test -Dtest=KnownAnswersTest -Dregenerate";
      KnownAnswers shipped = KnownAnswers.of(exercise);
      references.forEach(
          (check, reference) ->
              assertThat(shipped.in(check).named())
                  .as(stale)
                  .usingRecursiveComparison()
                  .withEqualsForType((a, b) -> Math.abs(a / b - 1) < 1e-9, Double.class)
                  .isEqualTo(reference.named()));
      assertThat(Conduct.of(exercise, new Code(solution), bench, shipped).isLike(shipped.right()))
          .as(stale)
          .isTrue();
      assertThat(
              shipped.mistakes().stream()
                  .map(known -> known.id() + known.message() + known.lacks())
                  .toList())
          .as(stale)
          .isEqualTo(
              mistakes.stream()
                  .map(mistake -> mistake.diagnosisId() + mistake.says() + mistake.lacks())
                  .toList());
    }
  }

  private static Answer explained(Answer mistake) {
    if (mistake.like() == null) {
      return mistake;
    }
    Answer model = Catalogue.mistake(mistake.exercise().id(), mistake.like());
    return new Answer(
        model.exercise(), model.id(), mistake.source(), model.says(), model.lacks(), null);
  }

  private String describe(KnownAnswers bare, Conduct right, List<Answer> mistakes, Bench bench)
      throws CompileError {
    StringJoiner lines = new StringJoiner(",\n");
    for (Answer mistake : mistakes) {
      Exercise exercise = mistake.exercise();
      Code code = new Code(compiler.compile(Catalogue.treeWith(mistake).readWithParts(exercise)));
      lines.add(
          KnownAnswers.GSON.toJson(
              new KnownAnswers.Mistake(
                  mistake.diagnosisId(),
                  mistake.says(),
                  mistake.lacks(),
                  exercise.optimizer() == null ? null : asRule(exercise, code),
                  Conduct.of(exercise, code, bench, bare))));
    }
    String references =
        bare.references().entrySet().stream()
            .map(
                e ->
                    KnownAnswers.GSON.toJson(e.getKey())
                        + ": "
                        + KnownAnswers.GSON.toJson(e.getValue()))
            .collect(Collectors.joining(",\n"));
    return "{\"references\": {\n%s\n},\n\"right\": %s,\n\"mistakes\": [\n%s\n]}\n"
        .formatted(references, KnownAnswers.GSON.toJson(right), lines);
  }

  /** Returns the update rule that a wrong optimizer has been shown to follow, or null. */
  private static String asRule(Exercise exercise, Code code) {
    return Inquiry.trace(exercise, code)
        .flatMap(OptimizerFindings::theirs)
        .filter(rule -> !rule.equals(exercise.optimizer().rule()))
        .map(rule -> String.join("\n", rule.text()))
        .orElse(null);
  }
}
