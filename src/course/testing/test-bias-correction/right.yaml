# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import static org.assertj.core.api.Assertions.assertThat;
    import descent.core.Objective;
    import descent.core.Optimizer;
    import descent.subjects.Given;
    import org.assertj.core.data.Offset;
    import net.jqwik.api.ForAll;
    import net.jqwik.api.Property;
    import net.jqwik.api.constraints.DoubleRange;
    public final class BiasCorrectionSuite {
        private record Slope(double g) implements Objective {
        @Override
        public double value(double[] theta) {
          return g * theta[0];
        }
        @Override
        public double[] gradient(double[] theta) {
          return new double[] {g};
        }
      }
      @Property
      void on_a_constant_slope_every_step_is_the_same(
          @ForAll @DoubleRange(min = 0, max = 0.99) double beta1,
          @ForAll @DoubleRange(min = 0, max = 0.99) double beta2,
          @ForAll @DoubleRange(min = -5, max = 5) double g) {
        double eps = 1e-8, eta = 0.1;
        Optimizer adam = Given.adam(1, beta1, beta2, eps);
        double[] theta = {1};
        for (int t = 1; t <= 3; t++) {
          double before = theta[0];
          adam.step(theta, new Slope(g), eta);
          assertThat(before - theta[0]).describedAs("step " + t)
              .isCloseTo(eta * g / (Math.abs(g) + eps), Offset.offset(1e-10));
        }
      }
    }
