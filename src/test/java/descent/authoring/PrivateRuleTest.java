package descent.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An instructor's rule that is kept from students, very large, or tried on a log. */
@Proof
class PrivateRuleTest {
  /** No student's answer below has either number, so any text with one has it from the rule. */
  private static final String SECRET = "0\\.4321|0\\.8765";

  private static final String RULE =
      "m <- max(0.5*m, 0.4321*abs(g))\nv <- v + sqrt(0.8765 + g^2)\ntheta <- theta - eta*g/(1 + m + v)";
  private static final String BODY =
      """
      double[] g = objective.gradient(theta);
      for (int j = 0; j < g.length; j++) {
        m[j] = %s;
        v[j] += %s;
        theta[j] -= learningRate * g[j] / (%s + m[j] + v[j]);
      }""";

  @TempDir Path home;

  private void write(String keys, String rule) {
    Storage.write(
        home.resolve("mine/extra/own/exercise.yaml"),
        "title: Own\nclass: Own\n" + keys + "\nrule: |\n" + rule.indent(2));
  }

  private Path handOut() {
    write("derive: true\nlesson: Work out {rule} yourself.", RULE);
    Jar.run(home, "handout", "repo", "--course", "mine", "--exercises", "own");
    return home.resolve("repo");
  }

  private static void answer(Path repo, String m, String v, String one) {
    Path file = repo.resolve("exercises/descent/extra/Own.java");
    Storage.write(
        file,
        Storage.read(file)
            .replaceFirst("(?s)(learningRate\\) \\{).*", "$1" + BODY.formatted(m, v, one) + "}}"));
  }

  private static String student(Path repo, String command) {
    Jar.Run run = Jar.run(new ProcessBuilder("sh", "-c", command).directory(repo.toFile()), "");
    return run.out() + run.err();
  }

  @Test
  void a_rule_to_derive_is_in_no_file_verdict_or_feedback() throws IOException {
    Path repo = handOut();
    answer(repo, "0.5 * m[j]", "Math.sqrt(2 + g[j] * g[j])", "1");
    assertThat(
            student(
                repo, "./kata check own --json; ./kata hint own; ./kata rule own; ./kata grade ."))
        .contains("\"failed\"", "Hint 1", "yours to work out", "Score:")
        .doesNotContainPattern(SECRET);
    assertThat(Trees.snapshot(repo).keySet())
        .contains("src/checks/java/descent/checks/extra/OwnTest.java", "grade/feedback.md")
        .filteredOn(name -> name.matches(".*(Own.*|\\.(md|html|xml)|grade.json)"))
        .allSatisfy(
            name -> assertThat(Storage.read(repo.resolve(name))).doesNotContainPattern(SECRET));
  }

  @Test
  void maven_checks_a_rule_to_derive_without_showing_it() {
    Path repo = handOut();
    answer(repo, "0.5 * m[j]", "1", "1");
    assertThat(student(repo, "mvn -B test"))
        .contains("departs at step 1", "BUILD FAILURE")
        .doesNotContainPattern(SECRET);
    answer(
        repo,
        "Math.max(0.5 * m[j], 0.4321 * Math.abs(g[j]))",
        "Math.sqrt(0.8765 + g[j] * g[j])",
        "1");
    assertThat(student(repo, "mvn -B test; ./kata check own"))
        .contains("Tests run: 10,", "BUILD SUCCESS", "all 10 checks pass");
  }

  @ParameterizedTest
  @ValueSource(strings = {RULE, "theta <- theta - eta*sign(g)"})
  void a_log_that_fits_nothing_gets_no_match(String rule) {
    write("", rule);
    Random random = new Random(1);
    Storage.write(
        home.resolve("log.csv"),
        IntStream.range(0, 15)
            .mapToObj(t -> random.nextGaussian() + "," + random.nextGaussian() + ",0.1\n")
            .collect(Collectors.joining("", "theta,gradient,rate\n", "")));
    Jar.Run run = Jar.run(home, "identify", "log.csv", "--course", "mine", "--json");
    assertThat(run.status()).as(run.err()).isOne();
    assertThat(run.json().getAsJsonArray("matches")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"m0", "m38"})
  void a_rule_of_the_most_lines_is_proved_whether_or_not_its_state_shows(String used) {
    write(
        "",
        IntStream.range(1, 39)
            .mapToObj(i -> "m%d <- 0.3*m%<d + 0.7*m%d\n".formatted(i, i - 1))
            .collect(Collectors.joining("", "m0 <- 0.5*m0 + g\n", "theta <- theta - eta*" + used)));
    assertThat(Jar.run(home, "new", "--check", "--course", "mine").out())
        .contains("passes all 10 checks", "Mistakes rejected: " + (used.equals("m0") ? 3 : 41));
  }
}
