package descent.identify;

import descent.course.Course;
import descent.course.Dialect;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.diagnosis.known.KnownAnswers;
import descent.rules.Operator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;

/** The rules that are tried on a log. */
final class Candidates {
  private Candidates() {}

  static List<Dialect> right() {
    List<Dialect> dialects = new ArrayList<>(Dialect.onThePages());
    Course.exercises().stream()
        .filter(e -> e.optimizer() != null && e.ownChecks() != null && !e.derived())
        .forEach(e -> dialects.add(Dialect.of(e)));
    return dialects.stream().filter(Candidates::isReadable).toList();
  }

  /** Many exercises share a mistake, so each rule is tried once. */
  static List<Dialect> mistakes() {
    Map<String, Dialect> byLines = new LinkedHashMap<>();
    for (Exercise e : Course.exercises()) {
      for (KnownAnswers.Reading mistake :
          e.optimizer() == null || e.derived()
              ? List.<KnownAnswers.Reading>of()
              : KnownAnswers.of(e).mistakes()) {
        // One that never moves θ has no lines, and so no steps to fit.
        if (StringUtils.isNotBlank(mistake.rule())) {
          OptimizerFacts facts =
              new OptimizerFacts(e.optimizer().rate(), e.optimizer().settings(), mistake.rule());
          byLines.putIfAbsent(
              mistake.rule(),
              new Dialect(e.id(), mistake.id(), List.of(), facts, List.of(), mistake.message()));
        }
      }
    }
    return byLines.values().stream().filter(Candidates::isReadable).toList();
  }

  /** A rule that asks for the gradient elsewhere than at θ cannot be read from such a log. */
  private static boolean isReadable(Dialect dialect) {
    return dialect.facts().rule().parts().noneMatch(part -> part.is(Operator.GRADIENT));
  }
}
