package descent.diagnosis.departure;

import descent.course.Exercise;
import descent.judging.Fuel;
import descent.rules.Symbols;
import descent.runner.Bench;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * What the solution does in one check. It is numbers alone, so a handout needs no solution.
 *
 * @param steps at least the most that any of the check's cases takes
 * @param named an example's first values that the lesson has symbols for
 * @param others its first few of any kind
 */
public record Reference(long steps, List<Value> named, double[] others) {
  public static final Reference NONE = new Reference(1 << 19, List.of(), new double[0]);

  private static final int MOST = 48;
  static final long MOST_STEPS = 1L << 31;
  private static final Pattern COMMENTED = Pattern.compile("// (?:new )?(\\S+) [=←] ");
  private static final Pattern ASSIGNED = Pattern.compile("^ *(?:double\\S* )?(\\w+)(\\[.*?])* = ");

  /** {@code call} counts the check's calls of the code, up to the one that made this value. */
  public record Value(String symbol, double number, int call) {}

  /**
   * Runs a solution, whose classes {@link Wiring} has been over. Returns a record for each check.
   */
  public static Map<String, Reference> record(Exercise exercise, String solution, Bench.Rig rig) {
    // A comment that has a line to itself is about the next.
    String joined = solution.replaceAll("(?m)^ *(//.*)\\R(.*)", "\n$2 $1");
    List<String> symbols = joined.lines().map(line -> symbolOf(line, exercise.lesson())).toList();
    Map<String, Reference> all = new LinkedHashMap<>();
    for (Bench.Case each : rig.cases()) {
      Scribe scribe = new Scribe(symbols, each.isExample() ? MOST : 0);
      scribe.attend();
      Fuel.fill(MOST_STEPS);
      rig.run(each);
      double[] others = scribe.others.stream().mapToDouble(Double::doubleValue).toArray();
      all.merge(
          each.check(),
          new Reference(2 * Long.highestOneBit(Fuel.used()), scribe.named, others),
          (one, other) -> one.steps > other.steps ? one : other);
    }
    return all;
  }

  /** Returns a witness that looks for these values in whatever runs next. */
  public Witness witness() {
    DoubleStream all =
        DoubleStream.concat(named.stream().mapToDouble(Value::number), Arrays.stream(others));
    return new Witness(all.map(Math::abs).distinct().sorted().toArray()).attend();
  }

  /** Takes it from the line's comment, or else from a variable that is named as in the lesson. */
  private static String symbolOf(String line, String lesson) {
    Matcher commented = COMMENTED.matcher(line);
    Matcher assigned = ASSIGNED.matcher(line);
    if (commented.find()) {
      return lesson.contains(commented.group(1)) ? commented.group(1) : "";
    }
    String symbol = assigned.find() ? Symbols.of(assigned.group(1)) : "";
    Pattern defined = Pattern.compile("(?<!\\p{L})" + Pattern.quote(symbol) + "[ᵢⱼₖ]? [=←] ");
    return defined.matcher(lesson).find() ? symbol : "";
  }

  private static final class Scribe extends Witness {
    private final List<String> symbols;
    private final int most;
    private final List<Value> named = new ArrayList<>();
    private final Set<Double> others = new LinkedHashSet<>();

    Scribe(List<String> symbols, int most) {
      super(new double[0]);
      this.symbols = symbols;
      this.most = most;
    }

    @Override
    void keep(double number, int line) {
      String symbol = line > 0 && line <= symbols.size() ? symbols.get(line - 1) : "";
      if (named.size() < most && !symbol.isEmpty() && isTelling(Math.abs(number))) {
        named.add(new Value(symbol, rounded(number), calls()));
      }
    }

    @Override
    int look(double size) {
      if (others.size() < most && isTelling(size)) {
        others.add(rounded(size));
      }
      return -1;
    }

    /** Any code holds 0 and 1, and a tiny number may be nothing but rounding. */
    private static boolean isTelling(double size) {
      return size > 1e-6 && size < 1e12 && size != 1;
    }

    private static double rounded(double number) {
      return BigDecimal.valueOf(number).round(new MathContext(11)).doubleValue();
    }
  }
}
