package descent.checks.support;

import static java.lang.annotation.RetentionPolicy.RUNTIME;

import java.lang.annotation.Annotation;
import java.lang.annotation.Retention;
import java.util.Map;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.arbitraries.ArbitraryDecorator;
import net.jqwik.api.configurators.ArbitraryConfigurator;
import net.jqwik.api.configurators.SelfConfiguringArbitrary;
import net.jqwik.api.providers.ArbitraryProvider;
import net.jqwik.api.providers.TypeUsage;

/**
 * Lets a property ask for the inputs of {@link Checks} by kind: {@code @ForAll Fit fit}, or
 * {@code @ForAll @Rate double rate}. Asking by name gives the same values, but jqwik then searches
 * the whole class for each parameter, which takes longer than the property.
 */
public final class Kinds extends Checks implements ArbitraryProvider {
  /** From 0.01 to 2. */
  @Retention(RUNTIME)
  public @interface Rate {}

  /** From 0.01 to 0.99. */
  @Retention(RUNTIME)
  public @interface Fraction {}

  /** From 1e-8 to 1. */
  @Retention(RUNTIME)
  public @interface Epsilon {}

  /** From −5 to 5, but never 0. */
  @Retention(RUNTIME)
  public @interface Slope {}

  /** For {@link Checks#random(long)}. */
  @Retention(RUNTIME)
  public @interface Seed {}

  private final Map<Class<?>, Arbitrary<?>> byKind =
      Map.of(
          Rate.class, rates(),
          Fraction.class, fractions(),
          Epsilon.class, epsilons(),
          Slope.class, slopes(),
          Point.class, points(),
          Seed.class, seeds(),
          Gradients.class, gradients(),
          Fit.class, fits(),
          Bowl.class, bowls(),
          Valley.class, valleys());

  @Override
  public boolean canProvideFor(TypeUsage parameter) {
    return byKind.containsKey(kindOf(parameter));
  }

  @Override
  public Set<Arbitrary<?>> provideFor(TypeUsage parameter, SubtypeProvider subtypes) {
    return Set.of(new Finished<>(byKind.get(kindOf(parameter))));
  }

  /** Above jqwik's own provider of any number at all. */
  @Override
  public int priority() {
    return 1;
  }

  private Class<?> kindOf(TypeUsage parameter) {
    return parameter.getAnnotations().stream()
        .<Class<?>>map(Annotation::annotationType)
        .filter(byKind::containsKey)
        .findFirst()
        .orElse(parameter.getRawType());
  }

  /** Spares jqwik a search for constraints such as {@code @IntRange}, as a kind has none. */
  private static final class Finished<T> extends ArbitraryDecorator<T>
      implements SelfConfiguringArbitrary<T> {
    private final Arbitrary<T> values;
    private RandomGenerator<T> generator;

    Finished(Arbitrary<T> values) {
      this.values = values;
    }

    @Override
    protected Arbitrary<T> arbitrary() {
      return values;
    }

    /** jqwik asks at every try of one property, and would look it up each time. */
    @Override
    public RandomGenerator<T> generator(int size, boolean withEdgeCases) {
      if (generator == null) {
        generator = values.generator(size, withEdgeCases);
      }
      return generator;
    }

    @Override
    public Arbitrary<T> configure(ArbitraryConfigurator constraint, TypeUsage parameter) {
      return this;
    }
  }
}
