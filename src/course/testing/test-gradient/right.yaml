# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import static org.assertj.core.api.Assertions.assertThat;
    import static org.assertj.core.api.Assertions.within;
    import descent.core.Dataset;
    import descent.core.Loss;
    import descent.subjects.Given;
    import java.util.stream.IntStream;
    import java.util.Arrays;
    import net.jqwik.api.Arbitraries;
    import net.jqwik.api.Arbitrary;
    import net.jqwik.api.Combinators;
    import net.jqwik.api.ForAll;
    import net.jqwik.api.Property;
    import net.jqwik.api.Provide;
    public final class GradientSuite {
      @Property
      void the_gradient_is_the_slope_of_the_value(
          @ForAll("theta") double[] theta, @ForAll("data") Dataset data) {
        Loss loss = Given.logCosh();
        double h = 1e-5;
        double[] numeric = IntStream.range(0, theta.length).mapToDouble(j -> {
          double[] up = theta.clone();
          double[] down = Arrays.copyOf(theta, theta.length);
          up[j] += h;
          down[j] -= h;
          return (loss.value(up, data) - loss.value(down, data)) / (2 * h);
        }).toArray();
        assertThat(loss.gradient(theta, data))
            .as("gradient at %s", Arrays.toString(theta))
            .containsExactly(numeric, within(1e-4));
      }
      @Provide
      Arbitrary<double[]> theta() {
        return Arbitraries.doubles().between(-20, 20).array(double[].class).ofSize(3);
      }
      @Provide
      Arbitrary<Dataset> data() {
        Arbitrary<double[]> row = Arbitraries.doubles().between(-2, 2).array(double[].class).ofSize(3);
        return Combinators.combine(row.array(double[][].class).ofSize(3), row).as(Dataset::of);
      }
    }
