package descent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.io.Storage;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Findings reach the student by every route. */
@Proof
class FindingsShownTest {
  private static final String YOURS = "v ← γv + ηg²";

  @TempDir Path home;

  private void solve(String id, String from, String to) {
    Trees.write(home.resolve("exercises"), id, Trees.edited(id, from, to));
  }

  @Test
  void json_hints_feedback_and_annotations_carry_the_finding() {
    solve("momentum", "* g[j]", "* g[j] * g[j]");
    long line =
        Trees.solution("momentum").lines().takeWhile(l -> !l.contains("* g[j]")).count() + 1;
    String[] fields = {"\"line\":" + line, "\"rule\":\"v ← γv + ηg\"", "\"yours\":\"" + YOURS};
    assertThat(Jar.run(home, "check", "momentum", "--json").out())
        .containsIgnoringWhitespaces(fields);
    assertThat(Jar.run(home, "hint", "momentum").out())
        .containsSubsequence("Start here", YOURS, "Hint 1");
    assertThat(
            Jar.run(
                    home,
                    "grade",
                    "exercises",
                    "--exercises",
                    "momentum",
                    "--github",
                    "--out",
                    "out")
                .out())
        .containsSubsequence("::error file=", "Momentum.java,line=" + line + ",", YOURS);
    assertThat(home.resolve("out/feedback.md")).content(UTF_8).contains(YOURS);
    assertThat(home.resolve("out/grade.json")).content(UTF_8).containsIgnoringWhitespaces(fields);
  }

  @Test
  void trace_shows_the_students_own_state() {
    solve("momentum", "* g[j]", "* g[j] * g[j]");
    String[] trace =
        "trace momentum --gradients -1,2 --rate 0.1 --gamma 0.5 --from exercises".split(" ");
    assertThat(Jar.run(home, trace).out())
        .containsIgnoringWhitespaces(
            "The values in exercises: step g v θ 1 -1 0.1 -0.1 2 2 0.45 -0.55", YOURS);
  }

  @Test
  void trace_does_not_approve_a_slip_that_its_numbers_cannot_show() {
    solve("nesterov", "theta[j] - gamma", "-gamma");
    solve("adam", "// m ← β₁m", "t += Math.min(j, 1); // m ← β₁m");
    for (String id : new String[] {"nesterov", "adam"}) {
      assertThat(Jar.run(home, "trace", id, "--from", "exercises").out())
          .contains("but it fails its checks")
          .doesNotContain("follows the rule");
    }
  }

  @Test
  void a_rule_that_is_to_be_derived_is_kept_back() {
    Storage.write(
        home.resolve("mine/extra/damped/exercise.yaml"),
        """
        title: A damped step
        class: Damped
        derive: true
        lesson: Work out the step.
        rule: θ ← θ − ηg / (1 + g²)
        """);
    Jar.run(home, "init", "work", "--course", "mine");
    Path stub = home.resolve("work/exercises/descent/extra/Damped.java");
    assertThat(stub).content(UTF_8).doesNotContain("g²");
    String body =
        """
        double[] g = objective.gradient(theta);
        java.util.Arrays.setAll(theta, j -> theta[j] - learningRate * g[j] / (1 + Math.abs(g[j])));""";
    Storage.write(stub, Storage.read(stub).replaceFirst("throw new Unsupported.*", body));
    for (String command : new String[] {"check damped", "check damped --json", "hint damped"}) {
      assertThat(Jar.run(home.resolve("work"), (command + " --course ../mine").split(" ")).out())
          .contains("θ ← θ − ηg / (1 + |g|)")
          .doesNotContain("g²");
    }
  }
}
