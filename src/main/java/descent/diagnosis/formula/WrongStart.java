package descent.diagnosis.formula;

import descent.diagnosis.Finding;
import descent.rules.Expression;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Symbols;
import descent.rules.Trial;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds state that starts elsewhere than the rule says. A later step does not show that. */
final class WrongStart {
  private WrongStart() {}

  /** Returns a start with which the rule, and the slips found so far, take the run's very steps. */
  static Optional<RunMatcher.Keyed> in(
      Rule rule, TracedRun run, Collection<RunMatcher.Keyed> slips) {
    if (rule.starts().isEmpty() || explain(rule, run, List.copyOf(slips))) {
      return Optional.empty();
    }
    for (Rule.Line start : rule.starts()) {
      for (Expression value : candidates(rule, run)) {
        Rule.Line yours = start.with(value);
        Finding finding = Finding.formula(start.text(), yours.text(), "");
        RunMatcher.Keyed slip =
            new RunMatcher.Keyed("start " + start.target(), finding, Set.of(), yours);
        List<RunMatcher.Keyed> all = new ArrayList<>(slips);
        all.add(slip);
        if (explain(rule, run, all)) {
          return Optional.of(slip);
        }
      }
    }
    return Optional.empty();
  }

  /** Returns each name that a start may use, and each number that the code holds at first. */
  private static List<Expression> candidates(Rule rule, TracedRun run) {
    Stream<Expression> names =
        Stream.concat(
                Stream.of(Symbols.RATE, Symbols.GRADIENT, Symbols.THETA),
                rule.settings().stream().map(Setting::symbol))
            .map(Expression.Name::new);
    Stream<Expression> numbers =
        Stream.concat(Stream.of(0.0, 1.0), run.initial().values().stream())
            .distinct()
            .filter(Double::isFinite)
            .limit(30)
            .map(Expression.Constant::new);
    return Stream.concat(names, numbers).toList();
  }

  private static boolean explain(Rule rule, TracedRun run, List<RunMatcher.Keyed> slips) {
    double[][] path =
        run.steps().stream()
            .map(step -> step.to().stream().mapToDouble(value -> value.number()).toArray())
            .toArray(double[][]::new);
    return OptimizerFindings.patched(rule, slips)
        .filter(theirs -> Trial.stepsAlike(run.trial().path(theirs), path, 1e-9) == path.length)
        .isPresent();
  }
}
