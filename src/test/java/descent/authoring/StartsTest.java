package descent.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.Jar;
import descent.Proof;
import descent.io.Storage;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** State that starts elsewhere than at 0, and the count of steps, in a private rule. */
class StartsTest {
  private static final String RULE =
      """
      d starts at eta
      G starts at floor
      t <- t + 1
      d <- 0.5*d + 0.1*abs(g)
      G <- G + g^2
      theta <- theta - d*g/sqrt(G)/(t*t)
      """;
  private static final Rule PARSED =
      Rule.parse(RULE, List.of(new Setting("floor", "floor", 5, "(0, inf)")));

  @TempDir Path home;

  private void writeCourse() {
    Storage.write(
        home.resolve("mine/extra/own/exercise.yaml"),
        "title: Own\nclass: Own\nsettings: [{name: floor, usual: 5, range: '(0, inf)'}]\nrule: |\n"
            + RULE.indent(2));
  }

  @Test
  void a_start_is_worked_out_once_from_the_first_step() {
    Run run = new Run(PARSED, 1, 5);
    // d = 0.2 + 0.2 and G = 5 + 4. Then d = 0.2 + 0.4 and G = 9 + 16, whatever the rate.
    assertThat(run.step(1, 2, 0.4)).isCloseTo(1 - 0.4 * 2 / 3, within(1e-15));
    assertThat(run.step(0, 4, 9)).isCloseTo(-0.6 * 4 / 5 / 4, within(1e-15));
    assertThat(Rule.parse(String.join("\n", PARSED.text()), PARSED.settings())).isEqualTo(PARSED);
    assertThat(PARSED.latex().get(0)).isEqualTo("d &\\ \\text{starts at}\\ \\eta");
  }

  @Test
  void the_stub_counts_with_an_int_and_fills_in_the_starts_that_it_can() {
    assertThat(Stubs.derive(new RuleJava("extra", "Own", PARSED).solution()))
        .contains("private int t;", "Arrays.fill(this.G, floor);", "private boolean started;")
        .doesNotContain("double[] t;");
  }

  @Proof
  @Test
  void the_checks_reject_a_lost_start_and_a_released_catalogue_may_index_the_counter() {
    writeCourse();
    Storage.write(
        home.resolve("mine/extra/own/mistakes.yaml"),
        "- {id: by-twos, edit: {'t[j] + 1.0': 't[j] + 2.0'}, says: Your t counts in twos.}");
    // One listed, and the rule's own: θ, floor, η, three forgotten, two starts and two functions.
    assertThat(Jar.run(home, "new", "--check", "--course", "mine").out())
        .contains("passes all 10 checks", "Mistakes rejected: 11.");
    assertThat(Jar.run(home, "rule", "own", "--course", "mine").out())
        .contains("d starts at η", "All other state starts at 0.", "floor = 5.");
  }

  @Proof
  @Test
  void pytorchs_rprop_is_named_though_its_log_never_meets_the_bounds() {
    Storage.write(
        home.resolve("mine/extra/own/exercise.yaml"),
        """
        title: Own
        class: Own
        settings:
          - {name: down, usual: 0.5, range: "(0, 1)"}
          - {name: up, usual: 1.2, range: "(1, inf)"}
          - {name: least, usual: 1e-6, range: "(0, 1)"}
          - {name: most, usual: 50, range: "[1, inf)"}
        rule: |
          d starts at eta
          d <- min(max(d*(if g*p > 0 then up else if g*p < 0 then down else 1), least), most)
          p <- if g*p < 0 then 0 else g
          theta <- theta - d*sign(p)
        """);
    Path log = Path.of("src/test/resources/identify-logs/PyTorch-Rprop-1.csv").toAbsolutePath();
    assertThat(Jar.run(home, "identify", log.toString(), "--course", "mine").out())
        .contains("down = 0.5, up = 1.2", "d starts at η")
        .doesNotContain("mistake");
  }

  @Proof
  @Test
  void a_wrong_start_is_found_and_told() {
    writeCourse();
    Storage.write(
        home.resolve("exercises/descent/extra/Own.java"),
        new RuleJava("extra", "Own", PARSED).solution().replace("d[j] = eta;", "d[j] = floor;"));
    assertThat(Jar.run(home, "check", "own", "--course", "mine").out())
        .contains("d starts at η", "d starts at floor");
  }
}
