package descent.checks.support;

import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * The base of every exercise's checks: it makes failures readable, and provides the properties'
 * inputs. Those are built from small whole numbers, so that they shrink to something one can follow
 * on paper. They hand out only copies of their arrays, as many answers may be given the same input.
 *
 * <p>Write checks from the most basic to the least: that is the order in which failures are shown.
 * Never put a JUnit annotation on a property, as jqwik would then skip it.
 */
public abstract class Checks {
  @RegisterExtension static final Explainer EXPLAINER = new Explainer();

  /** Returns a generator that follows from the run's seed. */
  protected static Random random() {
    return random(Explainer.seed());
  }

  /** Mixes the seed first: {@code Random} starts out alike from neighbouring seeds. */
  public static Random random(long seed) {
    return new Random(new SplittableRandom(seed).nextLong());
  }

  /**
   * Within a property, checks what must not be left to the seed. A failure is then shown without
   * the random input, which had no part in it.
   */
  protected static void onEverySeed(Runnable fixedCases) {
    try {
      fixedCases.run();
    } catch (AssertionError | RuntimeException failure) {
      throw new Explainer.FixedCaseFailure(failure);
    }
  }

  /**
   * Runs a check. If it fails, and a simpler case does too, that case is the one shown. So the
   * simpler case changes a message, and never a verdict.
   */
  protected static void explained(Runnable check, Runnable simplerCase) {
    try {
      check.run();
    } catch (AssertionError failure) {
      try {
        simplerCase.run();
      } catch (AssertionError simpler) {
        simpler.addSuppressed(failure);
        throw simpler;
      }
      throw failure;
    }
  }

  @Provide
  protected Arbitrary<Double> rates() {
    return Arbitraries.integers().between(1, 200).shrinkTowards(100).map(n -> n / 100.0);
  }

  @Provide
  protected Arbitrary<Double> fractions() {
    return Arbitraries.integers().between(1, 99).shrinkTowards(50).map(n -> n / 100.0);
  }

  @Provide
  protected Arbitrary<Double> epsilons() {
    return Arbitraries.of(1.0, 0.1, 1e-3, 1e-8);
  }

  /** Provides one slope that is not zero. */
  @Provide
  protected Arbitrary<Double> slopes() {
    return Arbitraries.integers().between(-19, 20).map(n -> (n > 0 ? n : n - 1) / 4.0);
  }

  @Provide
  protected Arbitrary<Long> seeds() {
    return Arbitraries.integers()
        .between(0, 999_999)
        .withDistribution(uniform())
        .map(Long::valueOf);
  }

  @Provide
  protected Arbitrary<Point> points() {
    return halves(6).map(Point::new);
  }

  @Provide
  protected Arbitrary<Gradients> gradients() {
    return Combinators.combine(upTo(8), upTo(3), halves(24)).as(Gradients::from);
  }

  @Provide
  protected Arbitrary<Fit> fits() {
    return Combinators.combine(upTo(6), upTo(3), halves(30)).as(Fit::from);
  }

  @Provide
  protected Arbitrary<Bowl> bowls() {
    return Combinators.combine(upTo(4), seeds()).as(Bowl::new);
  }

  @Provide
  protected Arbitrary<Valley> valleys() {
    return Combinators.combine(upTo(5), upTo(4), seeds()).as(Valley::new);
  }

  /** Provides a list of 1 to {@code most} of the numbers −4, −3.5, …, 4. */
  private static Arbitrary<double[]> halves(int most) {
    return Arbitraries.integers()
        .between(-8, 8)
        .withDistribution(uniform())
        .list()
        .ofMinSize(1)
        .ofMaxSize(most)
        .withSizeDistribution(uniform())
        .map(numbers -> numbers.stream().mapToDouble(n -> n / 2.0).toArray());
  }

  protected static Arbitrary<Integer> upTo(int most) {
    return Arbitraries.integers().between(1, most).withDistribution(uniform());
  }

  private static RandomDistribution uniform() {
    return RandomDistribution.uniform();
  }
}
