package descent.diagnosis.grounds;

import descent.diagnosis.departure.Shown;
import descent.diagnosis.formula.OptimizerFindings;
import descent.diagnosis.known.KnownAnswers;
import descent.rules.Expression;
import descent.rules.Rule;
import descent.rules.Symbols;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Credits an optimizer's lines that are right on its own earlier values, wrong as those may be. */
final class FollowThrough {
  private FollowThrough() {}

  /** Returns what the trace shows, if that is no less than the values have. */
  static Shown of(Rule rule, KnownAnswers answers, OptimizerFindings traced, Shown byValues) {
    if (traced.lacksState()) {
      // A first step needs no state, so its values show little of the lesson.
      return Shown.NOTHING;
    }
    List<String> ofOthers =
        answers.mistakes().stream()
            .filter(mistake -> mistake.lacks() && mistake.rule() != null)
            .flatMap(mistake -> thatBearOnTheta(Rule.linesOf(mistake.rule())))
            .toList();
    List<Rule.Line> lesson =
        rule.lines().stream().filter(line -> !ofOthers.contains(line.text())).toList();
    List<Rule.Line> followed = lesson.stream().filter(traced.followed()::contains).toList();
    int right = operationsIn(followed.stream());
    int all = operationsIn(lesson.stream());
    return right > 0 && right * byValues.ofOperations() >= byValues.operations() * all
        ? new Shown(
            right,
            all,
            byValues.checks(),
            byValues.ofChecks(),
            byValues.special(),
            true,
            followed.size() > 1)
        : byValues;
  }

  private static Stream<String> thatBearOnTheta(List<Rule.Line> lines) {
    Set<String> used = new HashSet<>(Set.of(Symbols.THETA));
    for (int pass = 0; pass < lines.size(); pass++) {
      lines.stream()
          .filter(line -> used.contains(line.target()))
          .forEach(line -> line.value().symbols().forEach(used::add));
    }
    return lines.stream().filter(line -> used.contains(line.target())).map(Rule.Line::text);
  }

  private static int operationsIn(Stream<Rule.Line> lines) {
    return (int)
        lines
            .flatMap(line -> line.value().parts())
            .filter(Expression.Operation.class::isInstance)
            .count();
  }
}
