package descent.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
  private static final List<Setting> SETTINGS =
      List.of(new Setting("beta1", "β₁", 0.5, "[0, 1)"), new Setting("decay", "λ", 3, "[0, inf)"));

  /** Returns a value for g = 2, η = 0.25, θ = −1, β₁ = 0.5 and λ = 3. */
  private static double valueOf(String expression) {
    Rule rule = Rule.parse("θ ← " + expression, SETTINGS);
    return Trial.scripted(rule.usualSettings(), -1, 0.25, new double[][] {{2}}).path(rule)[0][0];
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "1 - g - 3; -4",
        "8 / g * 3; 12",
        "8 / g / 2; 2",
        "8 / 2g; 2",
        "-g^2; -4",
        "g^-1; 0.5",
        "g^3^2; 512",
        "g**2 * -eta; -1",
        "ηg² + β₁λ; 2.5",
        "beta1*decay + 1e-1; 1.6",
        "√g²; 2",
        "sqrt(8*g); 4",
        "sign(theta) * abs(theta - g); -3",
        "|θ − |g||; 3",
        "max(g, 1, decay) - min(g, 0); 3",
        "if g > 2 then 1 else 5; 5",
        "g >= 2 ? 1 : 5; 1",
        "1 if theta < 0 else 5; 1",
        "if(g == 2, 1, 5); 1",
        "if (g - 1) < 0 then 1 else 5; 5",
        "3 * (theta<-0.5); 3"
      })
  void it_is_read_as_it_would_be_on_paper(String expression, double value) {
    assertThat(valueOf(expression)).isCloseTo(value, within(1e-15));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "m <- g|theta <- theta - sgn(m); 1; 'sgn' is unknown",
        "theta <- theta - d|d = g; 0; 'd' is unknown",
        "# note||theta <- g / t; 2; begin with t <- t + 1",
        "theta <- (g; 0; the line ends where ')' should come",
        "theta <- g 2; 0; there is '2'",
        "theta <- max(g); 0; where ',' should come",
        "theta <- if g then 1 else 2; 0; is no condition",
        "theta -= g; 0; a line must be",
        "theta = g; 0; set it with <-",
        "beta1 <- g|theta <- g; 0; is a setting",
        "m <- g|theta <- m|d starts at 1; 2; d is not state",
        "m starts at 1|m starts at 2|m <- g|theta <- m; 1; has a start already",
        "m starts at v|v <- g|m <- v|theta <- m; 0; a start may use only",
        "m <- g; 0; never moves theta"
      })
  void a_fault_has_its_line_and_cause(String text, int line, String words) {
    assertThatThrownBy(() -> Rule.parse(text.replace('|', '\n'), SETTINGS))
        .hasMessageContaining(words)
        .isInstanceOfSatisfying(RuleError.class, e -> assertThat(e.line()).isEqualTo(line));
  }

  @Test
  void whatever_is_written_out_is_read_back_with_the_same_value() {
    Random random = new Random(1);
    for (int i = 0; i < 3000; i++) {
      Expression expression = any(random, 4);
      Rule rule = Rule.of(SETTINGS, List.of(new Rule.Line("θ", Rule.Kind.STORES, expression)));
      Trial trial = Trial.scripted(rule.usualSettings(), -1, 0.25, new double[][] {{2}});
      if (trial.steadyPart(rule).steps() == 1) {
        double value = trial.path(rule)[0][0];
        assertThat(valueOf(expression.text()))
            .as(expression.text())
            .isCloseTo(value, within(1e-9 * Math.abs(value)));
      }
    }
  }

  @Test
  void a_letter_that_only_looks_like_one_of_ours_is_taken_for_it() {
    String lookalikes = "\u015d = 2g\n\u00b5 <- \u015d\ntheta <- theta - \u00b5";
    String ours = "s_hat = 2g\nmu <- s_hat\ntheta <- theta - mu";

    assertThat(Rule.parse(lookalikes, List.of())).isEqualTo(Rule.parse(ours, List.of()));
  }

  @Test
  void brackets_roots_and_fractions_are_typeset_as_they_are_read() {
    String text = "t <- t + 1\nm_hat = g √(g + λ) / (1 − β₁ᵗ)g²\nθ ← θ − ηm̂ / (√t + λ)";
    assertThat(Rule.parse(text, SETTINGS).latex())
        .endsWith(
            "\\hat{m} &= \\frac{g \\sqrt{g + \\lambda}}{(1 - \\beta_1^t) g^2}",
            "\\theta &\\leftarrow \\theta - \\frac{\\eta \\hat{m}}{\\sqrt{t} + \\lambda}");
  }

  @Test
  void a_trial_ends_where_rounding_would_decide_a_sign() {
    Rule rule = Rule.parse("m <- m + g/10\ntheta <- theta - sign(m)", List.of());
    Trial trial = Trial.scripted(new double[0], 0.5, 1, new double[][] {{1}, {2}, {-3}, {1}});
    assertThat(trial.steadyPart(rule).steps()).isEqualTo(2);
  }

  private static Expression any(Random random, int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      return random.nextInt(3) == 0
          ? new Expression.Constant(random.nextInt(-2, 6) / 2.0)
          : new Expression.Name(List.of("g", "η", "θ", "β₁", "λ").get(random.nextInt(5)));
    }
    Operator operator = Operator.values()[random.nextInt(Operator.MIN.ordinal() + 2)];
    Expression a = any(random, depth - 1);
    Expression b = any(random, depth - 1);
    return switch (operator) {
      case NEGATE, SQRT, ABS, SIGN, EXP, LOG -> Expression.of(operator, a);
      case LESS ->
          Expression.of(Operator.IF, Expression.of(operator, a, b), any(random, depth - 1), a);
      default -> Expression.of(operator, a, b);
    };
  }
}
