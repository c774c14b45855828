# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import descent.core.Dataset;
    import descent.core.Loss;
    import descent.subjects.Given;
    import net.jqwik.api.Arbitraries;
    import net.jqwik.api.Arbitrary;
    import net.jqwik.api.Combinators;
    import net.jqwik.api.ForAll;
    import net.jqwik.api.Property;
    import net.jqwik.api.Provide;
    import net.jqwik.api.constraints.DoubleRange;
    public final class SubgradientSuite {
      @Property(tries = 200)
      boolean the_tangent_stays_under_the_loss(
          @ForAll @DoubleRange(min = 0.1, max = 0.9) double tau,
          @ForAll("theta") double[] theta,
          @ForAll("theta") double[] z,
          @ForAll("data") Dataset data) {
        Loss loss = Given.quantileLoss(tau);
        double[] g = loss.gradient(theta, data);
        double line = loss.value(theta, data);
        for (int j = 0; j < g.length; j++) line += g[j] * (z[j] - theta[j]);
        return loss.value(z, data) >= line - 1e-9;
      }
      private Arbitrary<Double> numbers() {
        return Arbitraries.integers().between(-1, 1).map(Integer::doubleValue);
      }
      @Provide
      Arbitrary<double[]> theta() {
        return numbers().array(double[].class).ofSize(2);
      }
      @Provide
      Arbitrary<Dataset> data() {
        return Arbitraries.integers().between(1, 4).flatMap(n ->
            Combinators.combine(
                theta().array(double[][].class).ofSize(n),
                numbers().array(double[].class).ofSize(n)).as(Dataset::of));
      }
    }
