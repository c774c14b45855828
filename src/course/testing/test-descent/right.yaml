# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import static org.assertj.core.api.Assertions.assertThat;
    import descent.core.Objective;
    import descent.core.Vectors;
    import descent.subjects.Given;
    import net.jqwik.api.constraints.DoubleRange;
    import net.jqwik.api.constraints.Size;
    import net.jqwik.api.Label;
    import java.util.Collections;
    import java.util.List;
    import net.jqwik.api.Arbitraries;
    import net.jqwik.api.Arbitrary;
    import net.jqwik.api.ForAll;
    import net.jqwik.api.Property;
    import net.jqwik.api.Provide;
    import org.apache.commons.math3.util.MathArrays;
    public final class DescentSuite {
        private record Bowl(double[] curvatures) implements Objective {
        @Override
        public double value(double[] theta) {
          return Vectors.dot(theta, gradient(theta)) / 2;
        }
        @Override
        public double[] gradient(double[] theta) {
          return MathArrays.ebeMultiply(curvatures, theta);
        }
      }
      @Property
      @Label("every parameter moves downhill")
      void a_step_of_1_over_L_lowers_the_loss(
          @ForAll @Size(min = 1, max = 4) List<@DoubleRange(min = 0.1, max = 10) Double> cs,
          @ForAll("offsets") double offset) {
        double[] curvatures = cs.stream().mapToDouble(Double::doubleValue).toArray();
        Bowl bowl = new Bowl(curvatures);
        for (int j = 0; j < curvatures.length; j++) {
          double[] theta = new double[curvatures.length];
          theta[j] = offset;
          double before = bowl.value(theta);
          Given.descent(theta.length).step(theta, bowl, 1 / Collections.max(cs));
          assertThat(bowl.value(theta)).isNotNaN().isLessThan(before);
        }
      }
      @Provide
      Arbitrary<Double> offsets() {
        return Arbitraries.doubles().between(-5, 5).filter(x -> Math.abs(x) > 0.5);
      }
    }
