package descent.diagnosis.known;

import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.diagnosis.Code;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Survey;
import descent.io.Storage;
import descent.rules.Rule;
import descent.runner.Bench;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What an answer does, in a form by which known mistakes can be told apart.
 *
 * @param steps an optimizer's, by trial
 * @param failures for any other exercise, or an optimizer that fails although those steps are
 *     right, a digest of how each check ends at seed 1. It is empty for a pass, and absent where
 *     the check needs a method that is not written
 */
public record Conduct(Map<String, Steps> steps, Map<String, String> failures) {
  public static final long SEED = 1;
  public static final Conduct NONE = new Conduct(Map.of(), Map.of());

  private static final int INPUTS = 10;
  private static final Pattern NUMBER = Pattern.compile("[-−]?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

  /** The bench must be that of {@link #SEED}. */
  public static Conduct of(Exercise exercise, Code code, Bench bench, KnownAnswers known) {
    if (exercise.optimizer() == null) {
      return new Conduct(Map.of(), failures(code, bench, known));
    }
    Rule rule = exercise.optimizer().rule();
    Class<?> type = Code.classOf(exercise, code.plain());
    Conduct walked =
        new Conduct(Steps.of(rule, given -> OptimizerFacts.construct(type, 2, given)), Map.of());
    // A slip may lie where these steps do not show it, as in an average that never steers θ.
    Map<String, String> failures =
        walked.isLike(of(rule)) ? failures(code, bench, known) : Map.of();
    return failures.values().stream().allMatch(String::isEmpty)
        ? walked
        : new Conduct(walked.steps, failures);
  }

  public static Conduct of(Rule rule) {
    return new Conduct(Steps.of(rule), Map.of());
  }

  private static Map<String, String> failures(Code code, Bench bench, KnownAnswers known) {
    Map<String, String> failures = new LinkedHashMap<>();
    Bench.Rig rig = bench.load(code.metered());
    for (Survey.Outcome outcome : Survey.brief(rig, known::in).outcomes()) {
      if (!outcome.isUnwritten()) {
        failures.put(
            outcome.check(), outcome.isWrong() ? pattern(outcome, rig) + digest(outcome) : "");
      }
    }
    return failures;
  }

  /** Returns a short text that is the same for answers which do the same. */
  public String fingerprint(boolean random) {
    Map<String, String> all = new TreeMap<>(random ? inOutline().failures : roughly().failures);
    steps.forEach((trial, seen) -> all.put(trial, seen.threw() + Arrays.toString(seen.values())));
    String exact =
        steps.isEmpty()
            ? all.toString()
            : NUMBER.matcher(all.toString()).replaceAll(Conduct::rounded);
    return Storage.digest(exact).substring(0, 12);
  }

  /** Says whether all that was seen of this is so of another. */
  public boolean isLike(Conduct other) {
    return other.failures.entrySet().containsAll(failures.entrySet())
        && steps.entrySet().stream()
            .allMatch(e -> e.getValue().matches(other.steps.get(e.getKey())));
  }

  /** Leaves out the failures' numbers, which depend on how the code uses a random generator. */
  Conduct inOutline() {
    return firstParts(1);
  }

  /** Takes NaN and infinity for the same, as the order of the arithmetic decides between them. */
  Conduct roughly() {
    return firstParts(2);
  }

  private Conduct firstParts(int count) {
    Map<String, String> words = new LinkedHashMap<>(failures);
    words.replaceAll(
        (check, digest) ->
            Arrays.stream(digest.split("/", -1)).limit(count).collect(Collectors.joining("/")));
    return new Conduct(steps, words);
  }

  /** Returns the checks that get a wrong result. Many causes throw the same exception. */
  Map<String, String> resultsThatFail() {
    Map<String, String> wrong = new LinkedHashMap<>(roughly().failures);
    wrong.values().removeIf(digest -> !digest.contains("/"));
    return wrong;
  }

  /** Says which of a property's first inputs fail, as two mistakes may agree on only some. */
  private static String pattern(Survey.Outcome outcome, Bench.Rig rig) {
    return rig.cases().stream()
        .filter(
            each ->
                each.check().equals(outcome.check()) && !each.isExample() && !outcome.isEndless())
        .limit(INPUTS)
        .map(each -> Survey.Outcome.of(rig, each, Reference.NONE, 5_000_000).isWrong() ? "x" : "-")
        .collect(Collectors.joining());
  }

  private static String digest(Survey.Outcome outcome) {
    if (!outcome.gaveAResult()) {
      return hash(outcome.failure().getClass().getName());
    }
    String message = String.valueOf(outcome.failure().getMessage());
    String rounded = NUMBER.matcher(message).replaceAll(Conduct::rounded);
    String rough = rounded.replaceAll("[-−]?Infinity", "NaN");
    return hash(NUMBER.matcher(rough).replaceAll("").replace(";", ""))
        + "/"
        + hash(rough)
        + (rounded.contains("NaN") || !rough.equals(rounded) ? "/" + hash(rounded) : "");
  }

  private static String hash(String words) {
    return Integer.toUnsignedString(
        words.replaceAll("[\\s,\\[\\]]", "").hashCode(), Character.MAX_RADIX);
  }

  /** What is left does not depend on the order of the arithmetic. */
  private static String rounded(MatchResult number) {
    BigDecimal value = new BigDecimal(number.group().replace('−', '-')).round(new MathContext(4));
    return Math.abs(value.doubleValue()) < 1e-12 ? "0;" : value.stripTrailingZeros() + ";";
  }
}
