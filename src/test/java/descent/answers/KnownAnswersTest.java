package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Generated;
import descent.Trees;
import descent.authoring.Answer;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.Code;
import descent.diagnosis.Insight;
import descent.diagnosis.KnownAnswers;
import descent.diagnosis.OptimizerFindings;
import descent.diagnosis.Probe;
import descent.diagnosis.Reading;
import descent.io.Storage;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** Holds the shipped readings to the catalogue. {@link MistakesTest} holds them to its code. */
class KnownAnswersTest {
  private final TreeCompiler compiler = new TreeCompiler();

  @Test
  void the_shipped_readings_are_those_of_the_solutions_and_the_catalogue() {
    List<Answer> catalogue =
        Catalogue.mistakes().stream().filter(mistake -> mistake.like() == null).toList();
    for (Exercise exercise : Catalogue.diagnosed()) {
      List<Answer> mistakes =
          catalogue.stream().filter(mistake -> mistake.exercise().equals(exercise)).toList();
      Map<String, Reading> right = read(exercise, Trees.SOLUTIONS);
      Path file = Path.of("src", exercise.resource("readings.json"));
      if (Generated.REGENERATE) {
        Storage.write(file, describe(right, mistakes));
        continue;
      }
      String stale = file + " is stale. Run: mvn test -Dtest=KnownAnswersTest -Dregenerate";
      KnownAnswers shipped = KnownAnswers.of(exercise);
      assertThat(shipped.right().keySet()).as(stale).isEqualTo(right.keySet());
      assertThat(differing(right, shipped.right())).as(stale).isEmpty();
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

  private String describe(Map<String, Reading> right, List<Answer> mistakes) {
    StringJoiner lines = new StringJoiner(",\n");
    for (Answer mistake : mistakes) {
      Map<String, Reading> differs =
          differing(read(mistake.exercise(), Catalogue.treeWith(mistake)), right);
      lines.add(
          Reading.GSON.toJson(
              new KnownAnswers.Mistake(
                  mistake.diagnosisId(),
                  mistake.says(),
                  mistake.lacks(),
                  asRule(mistake),
                  differs)));
    }
    return "{\"right\": " + Reading.GSON.toJson(right) + ",\n\"mistakes\": [\n" + lines + "\n]}\n";
  }

  /** Returns the update rule that a wrong optimizer has been shown to follow, or null. */
  private String asRule(Answer mistake) {
    Exercise exercise = mistake.exercise();
    if (exercise.optimizer() == null) {
      return null;
    }
    try {
      Code code =
          new Code(
              compiler.compile(Catalogue.treeWith(mistake).readWithParts(exercise)),
              TreeLoader::new);
      return Insight.ofOptimizer(exercise, code)
          .flatMap(OptimizerFindings::theirs)
          .filter(rule -> !rule.equals(exercise.optimizer().rule()))
          .map(rule -> String.join("\n", rule.text()))
          .orElse(null);
    } catch (CompileError e) {
      throw new AssertionError(e.getMessage(), e);
    }
  }

  private Map<String, Reading> read(Exercise exercise, SourceTree tree) {
    try {
      Map<String, Reading> readings =
          Probe.of(exercise, new TreeLoader(compiler.compile(tree.readWithParts(exercise))))
              .orElseThrow()
              .readings();
      assertThat(readings).as("the readings of " + exercise.id()).isNotEmpty();
      return readings;
    } catch (CompileError e) {
      throw new AssertionError(e.getMessage(), e);
    }
  }

  private static Map<String, Reading> differing(
      Map<String, Reading> readings, Map<String, Reading> right) {
    Map<String, Reading> differing = new LinkedHashMap<>(readings);
    differing.entrySet().removeIf(entry -> entry.getValue().matches(right.get(entry.getKey())));
    return differing;
  }
}
