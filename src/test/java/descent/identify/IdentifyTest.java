package descent.identify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.Jar;
import descent.Proof;
import descent.answers.Catalogue;
import descent.checks.support.Gradients;
import descent.core.Optimizer;
import descent.course.Course;
import descent.course.Dialect;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.io.Storage;
import descent.modern.AdamW;
import descent.optimizers.Adam;
import descent.optimizers.Momentum;
import descent.rules.Digits;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Run;
import descent.runner.compile.LoadedTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The logs here come from the solutions and the catalogue's Java, and never from the rules' lines.
 */
class IdentifyTest {
  @TempDir Path home;

  private static List<double[]> run(Optimizer optimizer, int steps, IntToDoubleFunction rate) {
    Random random = new Random(1);
    double[] theta = {0.7};
    List<double[]> rows = new ArrayList<>();
    for (int t = 0; t < steps; t++) {
      double gradient = theta[0] + random.nextGaussian();
      rows.add(new double[] {theta[0], gradient, rate.applyAsDouble(t)});
      optimizer.step(theta, Gradients.of(gradient).objective(1), rate.applyAsDouble(t));
    }
    return rows;
  }

  private static List<double[]> adams(int steps) {
    return run(new Adam(1, 0.8, 0.99, 1e-3), steps, t -> 0.01);
  }

  private static String text(List<double[]> rows) {
    return rows.stream()
        .map(row -> row[0] + "," + row[1] + "\n")
        .collect(Collectors.joining("", "theta,gradient\n", ""));
  }

  private Identity identify(String log) throws IOException {
    return Identifier.of(Files.writeString(home.resolve("log.csv"), log));
  }

  private static List<String> forms(Identity identity) {
    return identity.matches().stream()
        .map(match -> match.candidate().dialect().rule() + " " + match.candidate().dialect().form())
        .toList();
  }

  @Test
  void the_command_prints_the_rule_and_its_json_keeps_the_contract() throws IOException {
    Files.writeString(home.resolve("log.csv"), text(adams(50)));
    Jar.Run run = Jar.run(home, "identify", "log.csv");
    assertThat(run.out())
        .contains("η = 0.01, β₁ = 0.8, β₂ = 0.99, ε = 0.001", "θ ← θ − ηm̂ / (√v̂ + ε)");
    assertThat(run.status()).isZero();
    assertThat(identify(text(adams(50))).json())
        .startsWith(
            """
        {"format":1,"matches":[{"rule":"adam","form":"corrected","libraries":["PyTorch","optax"],\
        "settings":{"rate":0.01,"beta1":0.8,"beta2":0.99,"epsilon":0.001},"undetermined":[],"error":""");
  }

  @Test
  void a_log_as_people_save_it_gives_the_same_rule() throws IOException {
    String clean = text(adams(30));
    String fixed =
        adams(30).stream()
            .map(row -> String.format(Locale.ROOT, "%12.6f %12.6f%n", row[0], row[1]))
            .collect(Collectors.joining("", "theta gradient\n", ""));
    for (String log :
        List.of(
            "\uFEFFRun 7\n\n"
                + clean
                    .toUpperCase(Locale.ROOT)
                    .replace(',', ';')
                    .replace('.', ',')
                    .replace("\n", "\r\n\r\n"),
            clean.replace(',', '\t'),
            fixed)) {
      assertThat(forms(identify(log))).containsExactly("adam corrected");
    }
  }

  @Test
  void a_log_that_cannot_be_used_is_told_why() throws IOException {
    assertThatThrownBy(() -> identify(text(adams(5)))).hasMessageContaining("too short");
    assertThatThrownBy(() -> identify(text(adams(20)) + "nan,1\n"))
        .hasMessageContaining("Row 22, column 'theta'");
    assertThatThrownBy(() -> identify("a,b\n1,2\n")).hasMessageContaining("theta and gradient");
    List<double[]> rows = adams(80);
    String after =
        text(
            IntStream.range(0, 50)
                .mapToObj(t -> new double[] {rows.get(t + 1)[0], rows.get(t)[1]})
                .toList());
    String stale =
        text(
            IntStream.range(0, 50)
                .mapToObj(t -> new double[] {rows.get(t)[0], t == 0 ? 0 : rows.get(t - 1)[1]})
                .toList());
    Map<String, String> causes =
        Map.of(
            after,
            "written after",
            stale,
            "step before",
            text(rows.subList(30, 80)),
            "begin at the first step: it fits adam");
    for (Map.Entry<String, String> cause : causes.entrySet()) {
      Identity identity = identify(cause.getKey());
      assertThat(identity.matches()).isEmpty();
      assertThat(identity.notes().get(0)).contains(cause.getValue());
    }
  }

  @Test
  void a_rate_that_drops_unannounced_is_placed_at_its_step() throws IOException {
    Identity identity = identify(text(run(new Momentum(1, 0.9), 50, t -> t < 20 ? 0.1 : 0.01)));
    assertThat(identity.matches()).isEmpty();
    assertThat(identity.notes().get(0)).contains("momentum", "at step 21", "column called rate");
  }

  @Test
  void forms_that_fit_equally_are_all_listed_with_what_would_part_them() throws IOException {
    Identity identity = identify(text(run(new Momentum(1, 0.9), 30, t -> 0.1)));
    assertThat(forms(identity))
        .containsExactlyInAnyOrder("momentum Sutskever's", "torch-momentum rate outside");
    assertThat(identity.notes().get(0)).contains("a change of rate");
    assertThat(forms(identify(text(run(new AdamW(1, 0.8, 0.99, 1e-3, 0), 30, t -> 0.01)))))
        .containsExactly("adam corrected");
  }

  @Proof
  @ParameterizedTest
  @CsvSource({
    "adam, no-correction",
    "adam, no-v-correction",
    "adam, epsilon-inside-root",
    "adamw, decay-divided"
  })
  void a_catalogued_mistake_is_named_as_that(String id, String mistake) throws Exception {
    Exercise exercise = Course.find(id);
    Class<?> type =
        LoadedTree.load(
                Catalogue.treeWith(Catalogue.mistake(id, mistake)).readWithParts(exercise),
                home.resolve("classes"))
            .classOf(exercise);
    Optimizer wrong =
        OptimizerFacts.construct(
            type,
            1,
            Arrays.copyOf(
                new double[] {0.8, 0.99, 1e-3, 0.1}, exercise.optimizer().settings().size()));
    assertThat(forms(identify(text(run(wrong, 50, t -> 0.01)))))
        .contains(id + " " + id + "/" + mistake);
  }

  /** In single precision, and printed to six digits. */
  @Proof
  @Test
  void the_script_tells_every_known_form_from_every_other() throws IOException {
    for (Dialect dialect : Dialect.onThePages()) {
      Rule rule = dialect.facts().rule();
      if (rule.parts().anyMatch(part -> part.is(Operator.GRADIENT))) {
        continue;
      }
      Run run = new Run(rule, 1, rule.usualSettings());
      double[] theta = {0};
      StringBuilder log = new StringBuilder("theta,gradient,rate\n");
      for (String line : Script.text().lines().skip(1).toList()) {
        log.append(Digits.of(theta[0])).append(',').append(line).append('\n');
        run.step(
            theta,
            at -> new double[] {Double.parseDouble(line.split(",")[0])},
            Double.parseDouble(line.split(",")[1]));
        theta[0] = (float) theta[0];
      }
      // An ε inside Adagrad's root is the very same rule as a sum that starts above 0.
      assertThat(forms(identify(log.toString())))
          .filteredOn(
              form -> !(dialect.rule().equals("adagrad") && form.startsWith("torch-adagrad")))
          .containsOnly(dialect.rule() + " " + dialect.form());
    }
  }

  @Proof
  @Test
  void a_private_rule_is_known_with_its_course() throws IOException {
    double[] mean = {0};
    Optimizer rule =
        (theta, objective, rate) -> {
          double g = objective.gradient(theta)[0];
          mean[0] = 0.6 * mean[0] + 0.4 * g;
          theta[0] -= rate * (0.3 * g + 0.7 * mean[0]) / (1 + Math.abs(mean[0]));
        };
    Storage.write(
        home.resolve("mine/extra/qhm/exercise.yaml"),
        """
        title: Quasi-hyperbolic momentum, damped
        class: Qhm
        settings:
          - {name: beta, usual: 0.999, range: "[0, 1)"}
          - {name: nu, usual: 0.7, range: "[0, 1]"}
        rule: |
          m <- beta*m + (1 - beta)*g
          theta <- theta - eta*((1 - nu)*g + nu*m) / (1 + abs(m))
        """);
    Files.writeString(home.resolve("log.csv"), text(run(rule, 40, t -> 0.1)));
    assertThat(Jar.run(home, "identify", "log.csv").status()).isOne();
    assertThat(Jar.run(home, "identify", "log.csv", "--course", "mine").out())
        .contains("qhm", "β = 0.6, ν = 0.7");
  }
}
