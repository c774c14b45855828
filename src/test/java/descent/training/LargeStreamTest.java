package descent.training;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import descent.Jar;
import descent.core.Row;
import descent.core.Vectors;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.regression.MillerUpdatingRegression;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/** Ten million rows are 480 MB of numbers; the heap here is 64 MB. */
class LargeStreamTest {
  private static final int ROWS = 10_000_000;
  private static final double[] TRUTH = {-1.5, 2, 0.25, 0, 3};

  @Test
  void online_learns_from_ten_million_rows_and_lands_on_the_closed_form() {
    String classPath = System.getProperty("java.class.path");
    Jar.Run run =
        Jar.run(
            new ProcessBuilder(Jar.JAVA, "-Xmx64m", "-cp", classPath, getClass().getName()), "");
    assertThat(run.err()).doesNotContain("Error");
    double[][] thetas = new Gson().fromJson(run.out(), double[][].class);
    double gap = MathArrays.distanceInf(thetas[0], thetas[1]);
    System.out.printf("online is within %.2g of the closed form%n", gap);
    // The noise leaves the closed form itself about 1/√N from the truth. Online is far closer to
    // it.
    assertThat(gap).isLessThan(0.1 / Math.sqrt(ROWS));
  }

  /** Prints online's θ, and the closed form by Commons Math's updating regression. */
  public static void main(String[] args) {
    SplittableRandom random = new SplittableRandom(1);
    MillerUpdatingRegression exact = new MillerUpdatingRegression(TRUTH.length, false);
    Supplier<Row> next =
        () -> {
          double[] x = new double[TRUTH.length];
          Arrays.setAll(x, j -> j == x.length - 1 ? 1 : random.nextGaussian());
          Row row = new Row(x, Vectors.dot(x, TRUTH) + random.nextGaussian());
          exact.addObservation(x, row.y());
          return row;
        };
    // These features curve by 2 in every direction, for which ½/t is the best rate.
    double[] theta =
        Online.fit(Stream.generate(next).limit(ROWS).iterator(), TRUTH.length, Decay.inverse(0.5));
    System.out.println(new Gson().toJson(List.of(theta, exact.regress().getParameterEstimates())));
  }
}
