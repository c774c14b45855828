package descent.extra;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assertions.assertEquals;

import descent.core.Dataset;
import descent.losses.Mse;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plain JUnit and jqwik, in the exercise's own package, with nothing of the course's support. */
class HuberTest {
  private final Dataset row = Dataset.of(new double[][] {{1}}, new double[] {0});

  @ParameterizedTest
  @CsvSource({"0.5, 0.125", "3, 2.5", "-2, 1.5"})
  void the_value_is_right(double r, double cost) {
    assertEquals(cost, new Huber().value(new double[] {r}, row), 1e-12);
  }

  @Test
  void the_gradient_is_capped() {
    assertThat(new Huber().gradient(new double[] {-7}, row)).containsExactly(-1);
  }

  @Property
  void near_the_fit_it_is_half_the_mse(@ForAll @DoubleRange(min = -1, max = 1) double r) {
    double[] theta = {r};
    assertThat(new Huber().value(theta, row))
        .isCloseTo(new Mse().value(theta, row) / 2, within(1e-12));
  }
}
