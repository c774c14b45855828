package descent.diagnosis.known;

import descent.core.Optimizer;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.diagnosis.Code;
import descent.diagnosis.TrialObjective;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Trial;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;

/** Notices an optimizer that follows another exercise's rule, whatever settings it gives that. */
public final class OtherRules {
  private static final double[][] SLOPES = {{2, -0.7}, {1.3, 3.1}, {-1.7, 0.4}, {0.6, -2.3}};
  private static final double[][] CURVATURE = {{2, 1}, {1, 3}};
  private static final double[] RATES = {0.3, 0.1, 0.5, 0.2};

  /** A pasted rule may have one of these written in, for a setting that its new class lacks. */
  private static final double[] COMMON = {0.9, 0.99, 1e-8};

  private OtherRules() {}

  /** Returns the id of the other exercise, if there is one. */
  public static Optional<String> followedBy(Exercise exercise, Code code) {
    double[] own = exercise.optimizer().rule().oddSettings();
    Optimizer theirs = OptimizerFacts.construct(Code.classOf(exercise, code.plain()), 2, own);
    double[][] path = TrialObjective.path(trial(own), theirs);
    // A slip that shows only on other inputs can make the code look like a close relative here.
    if (follows(path, exercise.optimizer().rule(), own)) {
      return Optional.empty();
    }
    return Course.allRules().entrySet().stream()
        .filter(
            other ->
                !other.getKey().equals(exercise.id())
                    && fits(path, other.getValue().rule(), own, new double[0]))
        .map(Map.Entry::getKey)
        .findFirst();
  }

  private static boolean fits(double[][] path, Rule rule, double[] own, double[] chosen) {
    if (chosen.length == rule.settings().size()) {
      return follows(path, rule, chosen);
    }
    Setting next = rule.settings().get(chosen.length);
    return Arrays.stream(ArrayUtils.add(ArrayUtils.addAll(own, COMMON), next.usual()))
        .distinct()
        .filter(value -> next.isGuard() ? value < 1e-4 || value == next.odd(0) : value > 1e-4)
        .anyMatch(value -> fits(path, rule, own, ArrayUtils.add(chosen, value)));
  }

  private static boolean follows(double[][] path, Rule rule, double[] settings) {
    return Trial.stepsAlike(trial(settings).path(rule), path, 1e-5) == SLOPES.length;
  }

  private static Trial trial(double[] settings) {
    return new Trial(settings, new double[] {0.9, -0.6}, RATES, SLOPES, CURVATURE);
  }
}
