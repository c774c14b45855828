package descent.diagnosis.formula;

import descent.diagnosis.Finding;
import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Rule;
import descent.rules.Setting;
import descent.rules.Symbols;
import descent.rules.Trial;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/** Finds state that starts elsewhere than the rule says. A later step does not show that. */
final class WrongStart {
  private static final int MOST_NUMBERS = 30;

  private WrongStart() {}

  /** Returns a start with which the rule, and the slips found so far, take the run's very steps. */
  static Optional<RunMatcher.Keyed> in(
      Rule rule, TracedRun run, Collection<RunMatcher.Keyed> slips) {
    if (rule.starts().isEmpty() || explain(rule, run, List.copyOf(slips))) {
      return Optional.empty();
    }
    for (Rule.Line start : rule.starts()) {
      List<RunMatcher.Keyed> fitting =
          candidates(rule, run).stream()
              .map(value -> slip(start, start.with(value)))
              .filter(
                  slip ->
                      explain(rule, run, Stream.concat(slips.stream(), Stream.of(slip)).toList()))
              .toList();
      if (fitting.size() == 1) {
        return Optional.of(fitting.get(0));
      } else if (!fitting.isEmpty()) {
        // A bound in the first step can hide which start it was.
        Finding vague =
            Finding.traced(start.text(), "Your " + start.target() + " starts elsewhere.");
        return Optional.of(
            new RunMatcher.Keyed(fitting.get(0).key(), vague, Set.of(), fitting.get(0).patch()));
      }
    }
    return Optional.empty();
  }

  private static RunMatcher.Keyed slip(Rule.Line start, Rule.Line yours) {
    Finding finding = Finding.formula(start.text(), yours.text(), "");
    return new RunMatcher.Keyed("start " + start.target(), finding, Set.of(), yours);
  }

  /** Returns each name that a start may use, and each other number that the code begins with. */
  private static List<Expression> candidates(Rule rule, TracedRun run) {
    Stream<Expression> names =
        Stream.concat(
                Stream.of(Symbols.RATE, Symbols.GRADIENT, Symbols.THETA),
                rule.settings().stream().map(Setting::symbol))
            .map(Expression.Name::new);
    Stream<Double> written =
        run.steps().get(0).work().values().stream()
            .flatMap(value -> value.operands().stream())
            .filter(v -> v.origin() == Value.Origin.LITERAL || v.origin() == Value.Origin.UNKNOWN)
            .map(Value::number);
    Stream<Expression> numbers =
        Stream.of(Stream.of(0.0, 1.0), run.initial().values().stream(), written)
            .flatMap(some -> some)
            .distinct()
            .filter(x -> Double.isFinite(x) && !ArrayUtils.contains(run.trial().settings(), x))
            .limit(MOST_NUMBERS)
            .map(Expression.Constant::new);
    return Stream.concat(names, numbers).toList();
  }

  private static boolean explain(Rule rule, TracedRun run, List<RunMatcher.Keyed> slips) {
    double[][] path =
        run.steps().stream()
            .map(step -> step.to().stream().mapToDouble(Value::number).toArray())
            .toArray(double[][]::new);
    return OptimizerFindings.patched(rule, slips)
        .filter(theirs -> Trial.stepsAlike(run.trial().path(theirs), path, 1e-9) == path.length)
        .isPresent();
  }
}
