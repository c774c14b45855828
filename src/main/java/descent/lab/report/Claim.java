package descent.lab.report;

import static descent.core.Method.ADAM;
import static descent.core.Method.MOMENTUM;
import static descent.core.Method.NESTEROV;
import static descent.core.Method.SGD;

import descent.core.Method;
import descent.lab.Cell;
import descent.lab.report.Evidence.Setting;
import descent.rules.Digits;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.BiPredicate;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One of the paper's conclusions, and how to try it on a set of runs.
 *
 * @param criterion has a %s for the bar
 */
record Claim(String claim, String criterion, Bar bar, Function<Evidence, Stream<Case>> test) {
  /** One place where a claim was tried, and what was seen there. */
  record Case(String where, boolean tested, boolean held, String seen) {}

  /** How many of its cases a claim needs. */
  enum Bar {
    ALL("every one"),
    NEARLY_ALL("at least three quarters"),
    MOST("more than half");

    final String words;

    Bar(String words) {
      this.words = words;
    }

    boolean isMet(int held, int cases) {
      return switch (this) {
        case ALL -> held == cases;
        case NEARLY_ALL -> 4 * held >= 3 * cases;
        case MOST -> 2 * held > cases;
      };
    }
  }

  /** The optimizers on one side of a comparison. */
  private record Side(String name, Predicate<Cell> has) {
    static Side of(String name, List<Method> methods) {
      return new Side(name, cell -> methods.contains(cell.method()));
    }

    static Side named(String variant) {
      return new Side(variant, cell -> cell.variant().equals(variant));
    }

    Side without(Method method) {
      return new Side("the others", has.and(cell -> cell.method() != method));
    }
  }

  /** The others adapt theirs. */
  static final List<Method> CONSTANT_RATE = List.of(SGD, MOMENTUM, NESTEROV);

  private static final Side PLAIN = Side.named("sgd");
  private static final Side CONSTANT = Side.of("constant-rate", CONSTANT_RATE);
  private static final Side ADAPTIVE = new Side("adaptive", CONSTANT.has().negate());

  static final List<Claim> ALL =
      List.of(
          new Claim(
              "Larger batches give smoother curves",
              "SGD's log loss bends less between steps as the batch grows, at %s of the rates where it does not diverge",
              Bar.ALL,
              runs -> runs.rates().stream().map(rate -> smoothness(runs, rate))),
          new Claim(
              "Higher rates are faster, until they diverge",
              "SGD scores better at each higher rate, but diverges at the highest, for %s of the batch sizes",
              Bar.ALL,
              runs -> runs.batches().stream().map(batch -> speed(runs, batch))),
          new Claim(
              "Only constant-rate methods diverge",
              "at the highest rate all of them diverge, and no adaptive one does, for %s of the batch sizes",
              Bar.ALL,
              runs -> runs.batches().stream().map(batch -> divergence(runs, batch))),
          new Claim(
              "Momentum and Nesterov are nearly alike",
              "at momentum 0.9 their scores are within 10%%, in %s of the settings where either survives",
              Bar.NEARLY_ALL,
              compare(
                  Side.named("momentum 0.9"),
                  Side.named("nesterov 0.9"),
                  (one, other) -> Math.abs(one - other) < Math.log(1.1))),
          new Claim(
              "Nesterov is the best constant-rate method",
              "it scores best, in %s of the settings where any survives",
              Bar.MOST,
              compare(
                  Side.of("nesterov", List.of(NESTEROV)),
                  CONSTANT.without(NESTEROV),
                  Claim::beats)),
          new Claim(
              "Adam is the best adaptive method",
              "it scores best of the four, in %s of the settings",
              Bar.MOST,
              compare(Side.named("adam"), ADAPTIVE.without(ADAM), Claim::beats)),
          new Claim(
              "Nesterov beats Adam almost everywhere",
              "at momentum 0.9 it scores better, in %s of the settings",
              Bar.NEARLY_ALL,
              compare(Side.named("nesterov 0.9"), Side.named("adam"), Claim::beats)),
          new Claim(
              "Adaptive methods are best (said of large data)",
              "the best adaptive method beats the best constant-rate one, in %s of the settings",
              Bar.MOST,
              compare(ADAPTIVE, CONSTANT, Claim::beats)));

  private static Function<Evidence, Stream<Case>> compare(
      Side one, Side other, BiPredicate<Double, Double> holds) {
    return runs -> {
      String doubt =
          Stream.of(one, other)
              .filter(side -> !runs.hadAFairRate(side.has()))
              .map(side -> "; no rate that was tried suits " + side.name())
              .findFirst()
              .orElse("");
      return runs.settings()
          .map(
              at -> {
                double first = runs.best(at, one.has());
                double second = runs.best(at, other.has());
                String seen =
                    "%s %s, %s %s".formatted(one.name(), shown(first), other.name(), shown(second));
                return new Case(
                    at.toString(),
                    doubt.isEmpty() && Double.isFinite(Math.min(first, second)),
                    holds.test(first, second),
                    seen + doubt);
              });
    };
  }

  private static boolean beats(double one, double other) {
    return one < other;
  }

  private static Case smoothness(Evidence runs, double rate) {
    List<Setting> settings =
        runs.batches().stream().map(batch -> new Setting(batch, rate)).toList();
    String where = "rate " + Digits.exactly(rate);
    if (settings.stream().anyMatch(at -> Double.isInfinite(runs.best(at, PLAIN.has())))) {
      return new Case(where, false, false, "sgd diverges");
    }
    double[] bends = settings.stream().mapToDouble(runs::roughness).toArray();
    return new Case(
        where,
        Arrays.stream(bends).allMatch(Double::isFinite),
        falls(bends),
        "bends, by rising batch: " + listed(bends, Amounts::of));
  }

  /** Where SGD never diverges, faster and faster rates neither confirm nor refute the claim. */
  private static Case speed(Evidence runs, int batch) {
    double[] scores =
        runs.rates().stream()
            .mapToDouble(rate -> runs.best(new Setting(batch, rate), PLAIN.has()))
            .toArray();
    double[] survivors = Arrays.stream(scores).filter(Double::isFinite).toArray();
    boolean diverges = Double.isInfinite(scores[scores.length - 1]);
    return new Case(
        "batch " + batch,
        diverges && survivors.length > 1,
        falls(survivors),
        "sgd, by rising rate: "
            + listed(survivors, Claim::shown)
            + (diverges ? "; then it diverges" : "; it never diverges"));
  }

  private static Case divergence(Evidence runs, int batch) {
    Setting at = new Setting(batch, Collections.max(runs.rates()));
    List<Method> methods =
        Arrays.stream(Method.values())
            .filter(method -> Double.isInfinite(runs.best(at, cell -> cell.method() == method)))
            .toList();
    List<String> diverged =
        methods.stream().map(method -> method.name().toLowerCase(Locale.ROOT)).toList();
    boolean adaptiveDiverged = !CONSTANT_RATE.containsAll(methods);
    return new Case(
        at.toString(),
        adaptiveDiverged || Double.isInfinite(runs.best(at, CONSTANT.has())),
        !adaptiveDiverged,
        "diverged: " + (diverged.isEmpty() ? "none" : String.join(", ", diverged)));
  }

  private static boolean falls(double[] values) {
    return IntStream.range(1, values.length).allMatch(i -> values[i] < values[i - 1]);
  }

  private static String shown(double score) {
    return Double.isFinite(score) ? Amounts.of(Math.exp(score)) : "diverged";
  }

  private static String listed(double[] values, DoubleFunction<String> writer) {
    return Arrays.stream(values).mapToObj(writer).collect(Collectors.joining(", "));
  }
}
