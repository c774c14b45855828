package descent.diagnosis.formula;

import descent.course.OptimizerFacts;
import descent.diagnosis.TrialObjective;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.math3.util.MathArrays;

/** Chooses the inputs on which an optimizer is traced, and those on which a finding is tested. */
final class Trials {
  private static final int FURTHER_TRIALS = 12;
  private static final int SEARCHED = 150;
  private static final double[][] SLOPES = {
    {1.7, -0.9, 2.3},
    {0.8, 1.9, -1.2},
    {-2.6, 0.7, 3.1},
    {1.1, -1.4, 0.6},
    {2.9, 0.45, 1.6},
    {-0.65, 2.2, -0.85}
  };

  private Trials() {}

  /** Returns two with no number in common, on which the code leaves the rule if it ever does. */
  static List<Trial> toTrace(Rule rule, Class<?> type) {
    Trial ordinary = ordinary(rule);
    Trial trial = follows(rule, type, ordinary) ? departure(rule, type).orElse(ordinary) : ordinary;
    Random random = new Random(1);
    return List.of(
        shaken(rule, trial, random),
        shaken(rule, trial.equals(ordinary) ? reshaped(trial) : trial, random));
  }

  static boolean reproduces(Rule theirs, Class<?> type) {
    Random random = new Random(2);
    Trial ordinary = ordinary(theirs);
    double[][] curvature = {{2, 1, 0}, {1, 3, -1}, {0, -1, 1}};
    Trial coupled =
        new Trial(
            ordinary.settings(), ordinary.start(), ordinary.rates(), ordinary.slopes(), curvature);
    return Stream.concat(
            Stream.of(ordinary, coupled),
            Stream.generate(() -> Trial.draw(theirs, random)).limit(FURTHER_TRIALS))
        .allMatch(trial -> follows(theirs, type, trial));
  }

  private static boolean follows(Rule rule, Class<?> type, Trial trial) {
    return stepsFollowed(rule, type, trial) == trial.steps();
  }

  private static int stepsFollowed(Rule rule, Class<?> type, Trial trial) {
    double[][] actual =
        TrialObjective.path(
            trial, OptimizerFacts.construct(type, trial.start().length, trial.settings()));
    int alike = Trial.stepsAlike(trial.path(rule), actual, 1e-9);
    // A difference that rounding or overflow could make is none.
    return alike == trial.steps() || alike >= trial.steadyPart(rule).steps()
        ? trial.steps()
        : alike;
  }

  /** Looks for a trial that shows a rare slip, and ends it where the slip first shows. */
  private static Optional<Trial> departure(Rule rule, Class<?> type) {
    Random random = new Random(3);
    for (int attempt = 0; attempt < SEARCHED; attempt++) {
      Trial trial = Trial.draw(rule, random);
      int alike = stepsFollowed(rule, type, trial);
      if (alike < trial.steps()
          && Arrays.stream(trial.settings()).noneMatch(x -> x == Math.rint(x))) {
        return Optional.of(trial.first(alike + 1));
      }
    }
    return Optional.empty();
  }

  private static Trial ordinary(Rule rule) {
    double[] rates = {0.31, 0.17, 0.43, 0.23, 0.13, 0.37};
    double[][] slopes = SLOPES;
    // A condition may wait for some steps before it takes the side that uses every line.
    if (rule.parts().anyMatch(part -> part.is(Operator.IF))) {
      rates = MathArrays.concatenate(MathArrays.scale(0.83, rates), rates);
      slopes =
          Stream.concat(
                  Arrays.stream(SLOPES).map(g -> MathArrays.scale(-0.71, g)), Arrays.stream(SLOPES))
              .toArray(double[][]::new);
    }
    return new Trial(rule.oddSettings(), new double[] {0.9, -0.6, 1.3}, rates, slopes, null);
  }

  /** Has one step more and one parameter fewer, so that no count can pass for another. */
  private static Trial reshaped(Trial trial) {
    double[][] slopes = new double[trial.steps() + 1][];
    Arrays.setAll(slopes, t -> Arrays.copyOfRange(trial.slopes()[Math.max(0, t - 1)], 1, 3));
    double[] rates = ArrayUtils.insert(0, trial.rates(), 0.29);
    return new Trial(
        trial.settings(), Arrays.copyOfRange(trial.start(), 1, 3), rates, slopes, null);
  }

  /** Moves every number a little, so that no two are in a simple ratio. */
  private static Trial shaken(Rule rule, Trial trial, Random random) {
    UnaryOperator<double[]> shake =
        numbers -> Arrays.stream(numbers).map(x -> x * random.nextDouble(0.97, 0.999)).toArray();
    double[] settings = shake.apply(trial.settings());
    Arrays.setAll(
        settings,
        k ->
            rule.settings().get(k).range().contains(settings[k])
                ? settings[k]
                : trial.settings()[k]);
    double[][] slopes = Arrays.stream(trial.slopes()).map(shake).toArray(double[][]::new);
    return new Trial(
        settings, shake.apply(trial.start()), shake.apply(trial.rates()), slopes, null);
  }
}
