package descent.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.core.Dataset;
import descent.subjects.Given;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.SingularValueDecomposition;

/*
 * Test against an oracle
 *
 * Given.fit(data) finds the least-squares θ by descent. Commons Math can be the
 * oracle, as it gets the answer in quite another way:
 *
 *     θ = (XᵀX)⁻¹Xᵀy
 *
 *     RealMatrix x = MatrixUtils.createRealMatrix(data.x());
 *     MatrixUtils.inverse(a), a.transpose(), a.multiply(b), a.operate(vector)
 *
 * fit promises θ to within 1e-10, as long as no entry of θ is over 10 in size.
 * Take your tolerance from the promise. A test that allows 1e-3 "to be safe"
 * passes a solver that is biased, or stops early, for as long as both exist.
 *
 * fit refuses an X whose condition number is over 10: its columns are too much
 * alike. Random matrices often are, so filter them in the generator:
 *
 *     xs.filter(x -> new SingularValueDecomposition(
 *         MatrixUtils.createRealMatrix(x)).getConditionNumber() < 10)
 */
public final class ClosedFormSuite {
  @Property
  void agrees_with_the_closed_form(@ForAll("data") Dataset data) {
    RealMatrix x = MatrixUtils.createRealMatrix(data.x());
    RealMatrix inverse = MatrixUtils.inverse(x.transpose().multiply(x));
    double[] closedForm = inverse.operate(x.transpose().operate(data.y()));

    assertThat(Given.fit(data)).containsExactly(closedForm, within(1e-10));
  }

  @Provide
  Arbitrary<Dataset> data() {
    // Whole numbers keep θ small. Four rows are more than three parameters can fit exactly.
    Arbitrary<Double> numbers = Arbitraries.of(0.0, 1.0, -1.0, 2.0, -2.0, 3.0);
    Arbitrary<double[][]> xs =
        numbers
            .array(double[].class)
            .ofSize(3)
            .array(double[][].class)
            .ofSize(4)
            .filter(
                x ->
                    new SingularValueDecomposition(MatrixUtils.createRealMatrix(x))
                            .getConditionNumber()
                        < 10);
    return Combinators.combine(xs, numbers.array(double[].class).ofSize(4)).as(Dataset::of);
  }
}
