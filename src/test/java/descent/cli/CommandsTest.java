package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.course.Course;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
  @TempDir Path home;

  @BeforeEach
  void makeWorkspace() {
    Trees.writeStubs(home);
  }

  @Test
  void list_gives_the_course_in_order() {
    JsonObject list = Jar.run(home, "list", "--json").json();
    assertThat(list.get("format").getAsInt()).isEqualTo(1);
    assertThat(list.getAsJsonArray("exercises")).hasSameSizeAs(Course.exercises());
    assertThat(list.toString())
        .contains(
            "{\"id\":\"adam\",\"chapter\":\"optimizers\",\"file\":\"descent/optimizers/Adam.java\",\"points\":10,");
  }

  @Test
  void check_exits_with_1_until_the_exercise_is_solved() {
    Jar.Run stub = Jar.run(home, "check", "rss", "--seed", "7");
    assertThat(stub.out()).contains("not started", "Rss.java:", "./kata check rss");
    assertThat(stub.status()).isEqualTo(1);
    Trees.write(home.resolve("exercises"), "rss", Trees.solution("rss"));
    Jar.Run solved = Jar.run(home, "check", "rss", "--json", "--seed", "7");
    assertThat(solved.out())
        .contains("\"seed\":7", "\"status\":\"passed\",\"passed\":6,\"total\":6");
    assertThat(solved.status()).isZero();
    assertThat(Jar.run(home, "check").out()).contains("mse: not started");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "check adamm | Did you mean 'adam'?",
        "check MiniBatch | Did you mean 'mini-batch'?",
        "chekc | Did you mean 'check'?",
        "check adam --from nowhere | no folder 'nowhere'",
        "check adam --seed x | --seed",
        "grid --rates 0 | The rate '0' is not a positive number",
        "grid --rates -1 | The rate '-1' is not a positive number",
        "grid --rates 0.1,NaN | The rate 'NaN' is not a positive number",
        "grid --rates 1e999 | not a positive number",
        "grid --batches 901 | larger than the 900 training rows",
        "grid --batches 1.5 | not a number of rows",
        "grid --noise -1 | The noise '-1'",
        "grid --data none.csv --target y | There is no none.csv",
        "grid --data none.csv | needs --target",
        "trace mse | not an optimizer",
        "trace adam --gradients 1,x | The gradient 'x'",
        "trace adam --gamma 0.5 | --beta1, --beta2, --epsilon",
        "trace adam --beta1 1 | below 1",
        "grid --steps 0 | --steps must be 1 or more",
        "grid --steps 2000000000 | past the limit"
      })
  void bad_usage_gets_one_line_and_status_2(String command, String words) {
    Jar.run(home, command.split(" ")).expectRefusal(words);
  }

  @Test
  void rule_and_trace_show_the_exact_steps_and_where_a_students_depart() {
    assertThat(Jar.run(home, "rule", "adam").out())
        .contains("θ ← θ − ηm̂ / (√v̂ + ε)", "β₂ = 0.999");
    Trees.write(
        home.resolve("exercises"),
        "momentum",
        Trees.edited("momentum", "gamma * velocity[j] + ", ""));
    String[] trace =
        "trace momentum --gradients -1,2 --rate 0.1 --gamma 0.5 --from exercises".split(" ");
    assertThat(Jar.run(home, trace).out())
        .containsIgnoringWhitespaces(
            "step g v θ θ in exercises", "1 -1 -0.1 0.1 0.1", "2 2 0.15 -0.05 -0.1")
        .contains("departs from the rule at step 2");
    assertThat(Jar.run(home, "trace", "adam", "--from", "exercises").out())
        .contains("m̂", "status is todo");
  }

  @Test
  void the_grid_names_the_parts_that_are_unsolved() {
    Trees.write(home.resolve("exercises"), "mse", Trees.solution("mse"));
    Jar.Run run = Jar.run(home, "grid", "--from", "exercises");
    assertThat(run.err())
        .contains("in exercises", "first: mae, full-batch", "torch-rmsprop, grid.");
    assertThat(run.status()).isEqualTo(1);
  }

  @Proof
  @Test
  void the_grid_gives_the_same_numbers_on_one_core() throws IOException {
    Course.exercises()
        .forEach(e -> Trees.write(home.resolve("solutions"), e.id(), Trees.solution(e.id())));
    Jar.Run run = Jar.run(home, "grid", "--out", "all");
    ProcessBuilder oneCore = Jar.command(home, "grid", "--out", "one");
    oneCore.command().addAll(1, List.of("-XX:ActiveProcessorCount=1", "-Duser.language=de"));
    Jar.run(oneCore, "");
    assertThat(run.out()).contains("108 runs", "code in solutions", "diverged at", "0.010662");
    assertThat(home.resolve("one/curves.csv"))
        .hasSameBinaryContentAs(home.resolve("all/curves.csv"));
    assertThat(Files.readAllLines(home.resolve("all/curves.csv")).get(0))
        .isEqualTo("optimizer,batch,learning_rate,momentum,step,train_mse,validation_mse");
    List<String> summary = ownColumns("all");
    assertThat(summary).hasSize(109);
    assertThat(summary.get(0)).contains("closed_form_validation_mse");

    // A cell's numbers depend on the seed, and not on which other cells run.
    String[] few = {"grid", "--rates", "0.01", "--batches", "32", "--out", "few", "--seed", "100"};
    Jar.run(home, few);
    assertThat(ownColumns("few")).hasSize(10).isSubsetOf(summary);
    few[few.length - 1] = "101";
    Jar.run(home, few);
    assertThat(ownColumns("few").get(1)).isNotIn(summary);
  }

  /** Leaves out the last columns of a summary, which compare a run with the others. */
  private List<String> ownColumns(String folder) throws IOException {
    return Files.readAllLines(home.resolve(folder + "/summary.csv")).stream()
        .map(line -> String.join(",", Arrays.copyOf(line.split(",", -1), 9)))
        .toList();
  }
}
