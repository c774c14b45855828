package descent.tutor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Show;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.losses.NumericalGradient;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import descent.scenes.Track;
import descent.scenes.View;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a picture or a prediction says must be true of the run that it shows. */
class ScenesTest {
  @TempDir static Path home;
  private static Session session;

  @BeforeAll
  static void start() {
    session = new Session(new Workspace(home), Trees.SOLUTIONS, 1);
  }

  @AfterAll
  static void stop() {
    session.close();
  }

  static Stream<Exercise> pictured() {
    return Course.exercises().stream().filter(exercise -> exercise.show().scene() != null);
  }

  static Stream<Exercise> optimizers() {
    return pictured().filter(exercise -> exercise.optimizer() != null);
  }

  private static void expectTrue(Show.Scene scene, Map<String, Double> measures) {
    String sentence = Picture.say(scene, measures);
    assertThat(sentence).doesNotContain("{", "NaN", "Infinity").isNotEqualTo(scene.says());
    List<Setting> names =
        measures.keySet().stream().map(name -> new Setting(name, name, 0, "(-inf, inf)")).toList();
    double[] holds = {0};
    new Run(
            Rule.parse("theta <- if " + scene.holds() + " then 1 else 0", names),
            1,
            measures.values().stream().mapToDouble(Double::doubleValue).toArray())
        .step(holds, any -> new double[1], 0);
    assertThat(holds[0]).withFailMessage("%s is false: %s", scene.holds(), sentence).isOne();
  }

  @ParameterizedTest
  @MethodSource("pictured")
  void each_picture_needs_only_its_own_files_fits_the_screen_and_shows_what_it_says(
      Exercise exercise) {
    PassText text = new PassText(session, Style.PLAIN);
    assertThat(session.tree().readWithParts(exercise)).hasSize(1 + exercise.needs().size());
    expectTrue(exercise.show().scene(), text.draw(exercise).orElseThrow().measures());
    assertThat(text.picture(exercise, 20).orElseThrow().lines())
        .hasSize(20)
        .allMatch(line -> line.length() <= 80)
        .anyMatch(line -> line.matches(".*[\u2801-\u28ff].*"));
  }

  @ParameterizedTest
  @MethodSource("optimizers")
  void each_optimizer_has_two_or_three_predictions_with_true_answers(Exercise exercise) {
    assertThat(exercise.show().tries())
        .hasSizeBetween(2, 3)
        .allSatisfy(
            each -> {
              View view = View.of(each.scene().view(), exercise);
              expectTrue(
                  each.scene(),
                  Picture.of(view, Track.ofRule(view, view.runners().get(0))).measures());
            });
  }

  @Test
  void each_landscape_has_the_gradient_of_its_loss_and_is_0_at_its_minima() {
    for (String problem : Landscape.TITLES.keySet()) {
      Landscape land = View.of("rotation=20&problem=" + problem, Course.find("sgd")).landscape();
      double[] point = {0.37, -0.21};
      assertThat(land.objective().gradient(point))
          .as(problem)
          .containsExactly(
              NumericalGradient.central(land.objective()::value, point, 1e-6), within(1e-6));
      assertThat(land.minima()).allMatch(minimum -> land.objective().value(minimum) == 0);
    }
  }

  @Test
  void a_list_folds_far_chapters_to_fit() {
    try (Session fresh =
        new Session(new Workspace(home), SourceTree.of("exercises", Map.of()), 1)) {
      Listing list = new Listing(fresh, Style.PLAIN);
      assertThat(list.of(Course.chapters(), 20).lines())
          .hasSizeLessThan(23)
          .anyMatch(line -> line.contains("rss"))
          .noneMatch(line -> line.contains("test-example"));
      assertThat(list.compact(Course.find("adam"), 19).lines())
          .hasSizeLessThan(20)
          .anyMatch(line -> line.contains("adam"));
    }
  }
}
