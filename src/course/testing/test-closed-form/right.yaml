# Model-written from the lesson alone, without sight of the solution.
- id: from-the-lesson
  source: |
    package descent.testing;
    import descent.core.Dataset;
    import descent.subjects.Given;
    import org.junit.jupiter.api.Assertions;
    import net.jqwik.api.Arbitraries;
    import net.jqwik.api.Arbitrary;
    import net.jqwik.api.Combinators;
    import net.jqwik.api.ForAll;
    import net.jqwik.api.Property;
    import net.jqwik.api.Provide;
    import org.apache.commons.math3.linear.MatrixUtils;
    import org.apache.commons.math3.linear.RealMatrix;
    import org.apache.commons.math3.linear.SingularValueDecomposition;
    public final class ClosedFormSuite {
      @Property
      void agrees_with_the_closed_form(@ForAll("data") Dataset data) {
        RealMatrix x = MatrixUtils.createRealMatrix(data.x());
        double[] expected =
            MatrixUtils.inverse(x.transpose().multiply(x)).multiply(x.transpose()).operate(data.y());
        Assertions.assertArrayEquals(expected, Given.fit(data), 1e-10, () -> "data: " + data);
      }
      @Provide
      Arbitrary<Dataset> data() {
        Arbitrary<Double> numbers = Arbitraries.doubles().between(-10, 10);
        Arbitrary<double[][]> xs = numbers.array(double[].class).ofSize(2)
            .array(double[][].class).ofSize(4)
            .filter(x -> new SingularValueDecomposition(
                MatrixUtils.createRealMatrix(x)).getConditionNumber() < 10);
        return Combinators.combine(xs, numbers.array(double[].class).ofSize(4)).as(Dataset::of);
      }
    }
