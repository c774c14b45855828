package descent.identify;

import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.StatUtils;

/** Lists what a candidate must guess to follow a log. */
final class Unknowns {
  static final String FIRST_THETA = "first θ";
  static final String FIRST_RATE = "first rate";

  private Unknowns() {}

  static List<Unknown> of(Candidate candidate, Log log, Model.Doubt doubt) {
    List<Unknown> unknowns = new ArrayList<>();
    Log.Series first = log.series().get(0);
    if (!log.hasRates()) {
      unknowns.add(new Unknown(Unknown.RATE, Symbols.RATE, Unknown.POSITIVE, 1));
    } else if (Double.isNaN(first.rate().values()[0])) {
      double next = first.rate().values()[1] + Double.MIN_NORMAL;
      unknowns.add(new Unknown(FIRST_RATE, null, Unknown.ANY, next));
    }
    if (Double.isNaN(first.theta().values()[0])) {
      unknowns.add(
          new Unknown(
              FIRST_THETA, null, Unknown.ANY, Math.abs(first.change(1)) + Double.MIN_NORMAL));
    }
    candidate.settings().stream()
        .filter(s -> !(log.hasMomentum() && candidate.momentum().equals(Optional.of(s))))
        .forEach(setting -> unknowns.add(Unknown.of(setting)));
    if (doubt == Model.Doubt.EARLIER_STEPS) {
      candidate.rule().state().forEach(s -> unknowns.add(earlierState(candidate.rule(), s, first)));
    }
    if (candidate.cycles()) {
      unknowns.addAll(Cycle.UNKNOWNS);
    }
    return unknowns;
  }

  private static Unknown earlierState(Rule rule, String symbol, Log.Series series) {
    Expression update =
        rule.lines().stream()
            .filter(line -> line.target().equals(symbol))
            .findFirst()
            .orElseThrow()
            .value();
    double[] gradients = series.gradient().values();
    double square = StatUtils.sumSq(gradients) / gradients.length + Double.MIN_NORMAL;
    if (update.symbols().allMatch(symbol::equals)) {
      return new Unknown(symbol, symbol, Unknown.POSITIVE, 200);
    }
    boolean positive =
        update.parts().anyMatch(part -> part.is(Operator.POWER) || part.is(Operator.MAX));
    return positive
        ? new Unknown(symbol, symbol, Unknown.POSITIVE, 3 * square)
        : new Unknown(symbol, symbol, Unknown.ANY, Math.sqrt(square));
  }
}
