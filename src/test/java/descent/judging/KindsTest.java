package descent.judging;

import static org.assertj.core.api.Assertions.assertThat;

import descent.checks.support.Bowl;
import descent.checks.support.Checks;
import descent.checks.support.Fit;
import descent.checks.support.Gradients;
import descent.checks.support.Kinds.Epsilon;
import descent.checks.support.Kinds.Fraction;
import descent.checks.support.Kinds.Rate;
import descent.checks.support.Kinds.Seed;
import descent.checks.support.Kinds.Slope;
import descent.checks.support.Valley;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Label;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.platform.launcher.TestExecutionListener;

class KindsTest {
  private static final List<String> BY_NAME = new ArrayList<>();
  private static final List<String> BY_KIND = new ArrayList<>();

  /** A property's seed follows from its label, so these two share one. */
  static class Draws extends Checks {
    @Property
    @Label("draws")
    void by_name(
        @ForAll("rates") double rate,
        @ForAll("fractions") double fraction,
        @ForAll("epsilons") double epsilon,
        @ForAll("slopes") double slope,
        @ForAll("seeds") long seed,
        @ForAll("gradients") Gradients gradients,
        @ForAll("fits") Fit fit,
        @ForAll("bowls") Bowl bowl,
        @ForAll("valleys") Valley valley,
        @ForAll double any) {
      BY_NAME.add(
          List.of(rate, fraction, epsilon, slope, seed, gradients, fit, bowl, valley, any) + "");
    }

    @Property
    @Label("draws")
    void by_kind(
        @ForAll @Rate double rate,
        @ForAll @Fraction double fraction,
        @ForAll @Epsilon double epsilon,
        @ForAll @Slope double slope,
        @ForAll @Seed long seed,
        @ForAll Gradients gradients,
        @ForAll Fit fit,
        @ForAll Bowl bowl,
        @ForAll Valley valley,
        @ForAll double any) {
      BY_KIND.add(
          List.of(rate, fraction, epsilon, slope, seed, gradients, fit, bowl, valley, any) + "");
    }
  }

  @Test
  void a_kind_draws_what_its_name_draws() {
    new Engines().run(Draws.class, Map.of(), new TestExecutionListener() {});
    assertThat(BY_KIND).hasSize(100).doesNotHaveDuplicates().isEqualTo(BY_NAME);
  }
}
