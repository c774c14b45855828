package descent.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonParser;
import descent.Jar;
import descent.Proof;
import descent.Watching;
import descent.diagnosis.Finding;
import descent.io.Storage;
import descent.runner.Status;
import descent.worker.Verdict;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An instructor's exercise gets its findings in a handout, with nothing more from its author. */
@Proof
class OwnFindingsTest {
  private static final String SOLUTION =
      """
      package descent.extra;

      public final class Spread {
        public static double of(double[] x) {
          double mu = java.util.Arrays.stream(x).sum() / x.length;
          double sum = 0;
          for (double each : x) {
            sum += (each - mu) * (each - mu);
          }
          double sigma = Math.sqrt(sum / x.length);
          return sigma;
        }
      }
      """;
  private static final String CHECKS =
      """
      package descent.extra;
      import org.junit.jupiter.api.*;
      class SpreadTest {
        @Test void three_numbers() {
          Assertions.assertEquals(Math.sqrt(26) / 3 * Math.sqrt(3), Spread.of(new double[] {2, 4, 9}), 1e-12);
        }
        @Test void two_numbers() { Assertions.assertEquals(3.5, Spread.of(new double[] {1, 8}), 1e-12); }
      }""";

  @TempDir Path home;

  private Path handOut(int hints) {
    Storage.write(
        home.resolve("grading.json"),
        "{\"format\": 2, \"exercises\": [\"spread\"], \"hints\": " + hints + "}");
    Path own = home.resolve("mine/extra/spread");
    Storage.write(own.resolve("Spread.java"), SOLUTION);
    Storage.write(own.resolve("SpreadTest.java"), CHECKS);
    Storage.write(
        own.resolve("exercise.yaml"),
        "{title: Spread, class: Spread, lesson: 'μ = the mean of x, and σ = the root of the mean of (x − μ)².'}");
    assertThat(
            Jar.run(home, "handout", "repo", "--course", "mine", "--settings", "grading.json")
                .status())
        .isZero();
    return home.resolve("repo");
  }

  private static String kata(Path repo, String source, String command) {
    Storage.write(repo.resolve("exercises/descent/extra/Spread.java"), source);
    return Jar.run(new ProcessBuilder("sh", "-c", "./kata " + command).directory(repo.toFile()), "")
        .out();
  }

  private static Verdict check(Path repo, String source) {
    String json = kata(repo, source, "check spread --json");
    return new Gson()
        .fromJson(
            JsonParser.parseString(json).getAsJsonObject().getAsJsonArray("exercises").get(0),
            Verdict.class);
  }

  @Test
  void a_slip_gets_its_line_and_its_hints_and_a_misreading_its_departure() {
    Path repo = handOut(3);
    String slip = SOLUTION.replace("sum +=", "sum =");
    Verdict mended = check(repo, slip);
    assertThat(mended.findings()).extracting(Finding::line).containsExactly(8);
    assertThat(mended.mend().source()).isEqualTo(SOLUTION);
    assertThat(kata(repo, slip, "hint spread"))
        .contains("uses another operator")
        .doesNotContain("`+=`");
    kata(repo, slip, "hint spread");
    assertThat(kata(repo, slip, "hint spread")).contains("Write `+=`");

    Verdict astray =
        check(repo, SOLUTION.replace("Math.sqrt(sum / x.length)", "Math.cbrt(sum + 11) / 7"));
    assertThat(astray.findings())
        .singleElement()
        .extracting(Finding::message)
        .asString()
        .contains("values of μ", "σ = 2.94392");
  }

  @Test
  void a_handout_names_the_catalogued_mistakes_and_gives_nothing_for_one_that_lacks_the_lesson() {
    Storage.write(
        home.resolve("mine/extra/spread/mistakes.yaml"),
        """
        - {id: about-zero, lacks: true, edit: {"(each - mu) * (each - mu)": "each * each"}, says: The mean plays no part.}
        - {id: variance, edit: {"Math.sqrt(": "("}, says: This is the variance.}
        """);
    Path repo = handOut(3);
    assertThat(
            kata(
                repo,
                SOLUTION.replace("Math.sqrt(sum / x.length)", "sum / x.length"),
                "grade . --json"))
        .contains("\"score\": 7.5", "This is the variance.");
    assertThat(
            kata(
                repo,
                SOLUTION.replace("(each - mu) * (each - mu)", "Math.pow(each, 2)"),
                "grade . --json"))
        .contains(
            "\"score\": 0.0", "It lacks what this exercise teaches", "The mean plays no part.");
  }

  @Test
  void fewer_than_three_hints_keep_the_edit_back() {
    Path repo = handOut(2);
    String slip = SOLUTION.replace("sum +=", "sum =");
    assertThat(check(repo, slip).mend().source()).isNull();
    kata(repo, slip, "hint spread");
    assertThat(kata(repo, slip, "hint spread"))
        .contains("Hint 2 of 2", "uses another operator")
        .doesNotContain("`+=`");
  }

  @Test
  void watch_gives_one_line_a_save_and_the_search_only_as_a_follow_up() throws Exception {
    Path repo = handOut(3);
    Storage.write(
        repo.resolve("exercises/descent/extra/Spread.java"), SOLUTION.replace("sum +=", "sum ="));
    String course = home.resolve("mine").toString();
    try (Watching watch =
        new Watching(repo, "watch", "spread", "--json", "--follow-up", "--course", course)) {
      assertThat(watch.expect("spread", Status.FAILED).mend()).isNull();
      assertThat(watch.expect("spread", Status.FAILED).mend().edits()).isEqualTo(1);
    }
    try (Watching watch = new Watching(repo, "watch", "spread", "--json", "--course", course)) {
      watch.expect("spread", Status.FAILED);
      Storage.write(repo.resolve("exercises/descent/extra/Spread.java"), SOLUTION);
      watch.expect("spread", Status.PASSED);
    }
  }
}
