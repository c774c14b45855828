package descent.identify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import descent.Proof;
import descent.checks.support.Gradients;
import descent.core.Optimizer;
import descent.modern.AdamW;
import descent.moreoptimizers.Asgd;
import descent.moreoptimizers.Rprop;
import descent.optimizers.Adam;
import descent.optimizers.Sgd;
import descent.pytorch.TorchRmsProp;
import descent.rules.Digits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Logs of training as people write them. The steps come from the solutions, with each option
 * written out here as PyTorch documents it.
 */
class TrainingLogsTest {
  private static final int STEPS = 60;

  @TempDir Path folder;

  private record Row(String name, int step, double theta, double gradient, double rate) {}

  /** Takes the gradient that the optimizer is given, from θ and the logged one. */
  private static List<Row> train(
      String name,
      Optimizer optimizer,
      double scale,
      IntToDoubleFunction rate,
      DoubleBinaryOperator given) {
    Random random = new Random(name.hashCode());
    double[] theta = {0.7};
    List<Row> rows = new ArrayList<>();
    for (int t = 0; t < STEPS; t++) {
      double gradient = scale * (theta[0] + random.nextGaussian());
      rows.add(new Row(name, t, theta[0], gradient, rate.applyAsDouble(t)));
      optimizer.step(
          theta,
          Gradients.of(given.applyAsDouble(theta[0], gradient)).objective(1),
          rate.applyAsDouble(t));
    }
    return rows;
  }

  private static List<Row> train(String name, Optimizer optimizer) {
    return train(name, optimizer, 1, t -> 0.01, (theta, g) -> g);
  }

  private static Adam adam() {
    return new Adam(1, 0.8, 0.99, 1e-3);
  }

  private Identity identify(String header, List<Row> rows, Function<Row, String> line)
      throws IOException {
    String text = rows.stream().map(line).collect(Collectors.joining("\n", header + "\n", "\n"));
    return Identifier.of(Files.writeString(folder.resolve("log.csv"), text));
  }

  private FittedRule first(List<Row> rows) throws IOException {
    Identity identity =
        identify(
            "parameter,theta,gradient,rate",
            rows,
            r -> r.name + "," + r.theta + "," + r.gradient + "," + r.rate);
    assertThat(identity.matches()).as(identity.text()).isNotEmpty();
    assertThat(identity.matches().get(0).candidate().dialect().mistake()).isNull();
    return identity.matches().get(0);
  }

  private static String rule(Identity identity) {
    assertThat(identity.matches()).as(identity.text()).isNotEmpty();
    return identity.matches().get(0).candidate().ruleWithOptions();
  }

  @Proof
  @Test
  void a_start_that_cannot_be_told_from_epsilon_is_said_to_be_so() throws IOException {
    double[] squares = {1e-3};
    Optimizer started =
        (theta, objective, rate) -> {
          double g = objective.gradient(theta)[0];
          squares[0] += g * g;
          theta[0] -= rate * g / Math.sqrt(squares[0]);
        };

    Identity identity =
        identify(
            "theta,gradient,rate",
            train("w", started, 1, t -> 0.1, (theta, g) -> g),
            r -> (float) r.theta + "," + (float) r.gradient + "," + r.rate);

    assertThat(identity.text()).contains("G₀ ≈ 0.001", "A start above 0 acts much as ε does");
  }

  @Test
  void options_are_named_as_pytorch_names_them_and_are_no_mistake() throws IOException {
    FittedRule match = first(train("w", adam(), 1, t -> 0.01, (theta, g) -> -g + 0.05 * theta));
    assertThat(match.candidate().dialect().rule()).isEqualTo("adam");
    assertThat(match.groups().get(0).settings())
        .containsEntry("weight_decay", 0.05)
        .containsEntry("maximize", true);
  }

  @Proof
  @ParameterizedTest
  @ValueSource(strings = {"sgd", "adamw"})
  void biases_with_no_decay_are_a_group_of_their_own(String id) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (String name : List.of("0.bias", "0.weight", "2.bias", "2.weight")) {
      double decay = name.endsWith("bias") ? 0 : 0.002;
      rows.addAll(
          id.equals("sgd")
              ? train(name, new Sgd(), 1, t -> 0.01, (theta, g) -> g + decay * theta)
              : train(name, new AdamW(1, 0.8, 0.99, 1e-3, decay)));
    }
    FittedRule match = first(rows);
    assertThat(match.candidate().dialect().rule()).isEqualTo(id);
    assertThat(match.groups())
        .extracting(FittedRule.Group::parameters, group -> group.settings().get("weight_decay"))
        .containsExactly(
            tuple(List.of("0.weight", "2.weight"), 0.002), tuple(List.of("0.bias", "2.bias"), 0.0));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void a_momentum_that_falls_as_the_rate_rises_is_followed(boolean logged) throws IOException {
    IntToDoubleFunction height = t -> t < 20 ? t / 20.0 : (STEPS - t) / 40.0;
    IntToDoubleFunction momentum = t -> 0.93 - 0.1 * height.applyAsDouble(t);
    double[] buffer = {0};
    int[] step = {0};
    Optimizer cycled =
        (theta, objective, rate) -> {
          buffer[0] = momentum.applyAsDouble(step[0]++) * buffer[0] + objective.gradient(theta)[0];
          theta[0] -= rate * buffer[0];
        };
    Identity identity =
        identify(
            "theta,gradient,lr," + (logged ? "momentum" : "other"),
            train("w", cycled, 1, t -> 0.001 + 0.02 * height.applyAsDouble(t), (theta, g) -> g),
            r -> r.theta + "," + r.gradient + "," + r.rate + "," + momentum.applyAsDouble(r.step));
    assertThat(rule(identity))
        .isEqualTo(logged ? "torch-momentum" : "torch-momentum with cycle_momentum");
    assertThat(identity.matches().get(0).groups().get(0).settings()).containsEntry("mu", 0.93);
  }

  @Proof
  @Test
  void a_parameter_that_never_moves_joins_the_group_with_no_decay() throws IOException {
    List<Row> rows =
        new ArrayList<>(
            train("dead", new TorchRmsProp(1, 0.9, 1e-8), 0, t -> 0.01, (theta, g) -> g));
    for (String name : List.of("a", "b", "c", "d", "e")) {
      double decay = name.equals("a") ? 0.01 : 0;
      rows.addAll(
          train(
              name, new TorchRmsProp(1, 0.9, 1e-8), 1, t -> 0.01, (theta, g) -> g + decay * theta));
    }
    Identity identity =
        identify(
            "name,theta,gradient",
            rows,
            r -> r.name + "," + Digits.of(r.theta, 9) + "," + Digits.of(r.gradient, 9));
    assertThat(rule(identity)).isEqualTo("torch-rmsprop with weight_decay");
    assertThat(identity.matches().get(0).groups())
        .extracting(FittedRule.Group::parameters)
        .containsExactly(List.of("a"), List.of("dead", "b", "c", "d", "e"));
  }

  @Test
  void a_bound_that_no_step_meets_is_not_determined() throws IOException {
    FittedRule match = first(train("w", new Rprop(1, 0.6, 1.1, 1e-30, 50)));
    assertThat(match.undetermined()).contains("minStep", "maxStep");
  }

  @Proof
  @Test
  void a_setting_that_an_option_could_add_to_takes_many_digits_to_determine() throws IOException {
    List<Row> rows =
        train("w", new Asgd(1, 0.01, 0.75, 1e6), 1, t -> 0.05, (theta, g) -> g + 0.005 * theta);
    assertThat(first(rows).groups().get(0).settings())
        .containsEntry("lambd", 0.01)
        .containsEntry("weight_decay", 0.005);
    List<Row> faint =
        train("w", new Asgd(1, 0.001, 0.75, 1e6), 1, t -> 0.05, (theta, g) -> g + 0.0005 * theta);
    Identity coarse =
        identify(
            "theta,gradient", faint, r -> Digits.of(r.theta, 7) + "," + Digits.of(r.gradient, 7));
    assertThat(rule(coarse)).isEqualTo("asgd");
    assertThat(coarse.matches().get(0).undetermined()).contains("lambd");
  }

  @Proof
  @Test
  void a_warm_up_from_zero_gives_the_highest_rate() throws IOException {
    FittedRule match = first(train("w", adam(), 1, t -> Math.min(t, 10) / 500.0, (theta, g) -> g));
    assertThat(match.groups().get(0).settings()).containsEntry("rate", 0.02);
  }

  @Proof
  @Test
  void an_epsilon_that_only_a_late_parameter_shows_is_found() throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int k = 0; k < 7; k++) {
      rows.addAll(
          train(
              "w" + k,
              new Adam(1, 0.9, 0.999, 1e-7),
              k < 6 ? 100 : 1e-6,
              t -> 0.01,
              (theta, g) -> g));
    }
    Identity identity =
        identify(
            "name,theta,gradient",
            rows,
            r -> r.name + "," + Digits.of(r.theta, 9) + "," + Digits.of(r.gradient, 9));
    assertThat(identity.matches().get(0).groups())
        .singleElement()
        .satisfies(group -> assertThat(group.settings()).containsEntry("epsilon", 1e-7));
  }

  static Stream<Arguments> waysOfPrinting() {
    return Stream.of(
        way(
            "# theta gradient",
            r -> String.format(Locale.ROOT, "%.18e %.18e", r.theta, r.gradient)),
        way(
            "\"theta\" \"gradient\"",
            r -> "\"" + (r.step + 1) + "\" " + r.theta + " " + r.gradient),
        way("step,weight,grad", r -> r.step + "," + r.theta + "," + r.gradient),
        way(",theta,gradient", r -> r.step + "," + (float) r.theta + "," + (float) r.gradient),
        way(
            "       theta  gradient",
            r -> String.format(Locale.ROOT, "%-3d %9.6f %9.6f", r.step, r.theta, r.gradient)),
        way("theta;gradient", r -> "tensor(" + r.theta + ");tensor(" + r.gradient + ")"),
        way(
            "theta_0,theta_1,grad_0,grad_1",
            r -> r.theta + "," + -r.theta + "," + r.gradient + "," + -r.gradient));
  }

  private static Arguments way(String header, Function<Row, String> line) {
    return Arguments.of(header, line);
  }

  @Proof
  @ParameterizedTest(name = "{0}")
  @MethodSource("waysOfPrinting")
  void each_way_of_printing_gives_the_rule(String header, Function<Row, String> line)
      throws IOException {
    assertThat(rule(identify(header, train("w", adam()), line))).isEqualTo("adam");
  }

  @Proof
  @Test
  void a_log_with_four_decimals_is_told_to_print_more() throws IOException {
    Identity identity =
        identify(
            "theta,gradient",
            train("w", adam()),
            r -> String.format(Locale.ROOT, "%.4f,%.4f", r.theta, r.gradient));
    assertThat(identity.notes()).anyMatch(note -> note.contains("Print more digits"));
  }

  @Proof
  @Test
  void an_unknown_rule_from_its_first_step_gets_no_cause() throws IOException {
    Optimizer odd =
        (theta, objective, rate) -> theta[0] -= rate * Math.cbrt(objective.gradient(theta)[0]);
    Identity identity =
        identify("theta,gradient", train("w", odd), r -> r.theta + "," + r.gradient);
    assertThat(identity.notes().get(0)).startsWith("No known rule fits").contains("whole matrix");
  }
}
