package descent.identify;

import descent.course.Dialect;
import descent.io.Launcher;
import descent.rules.Digits;
import descent.rules.Operator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/** Tries every known rule on a log, and says honestly how far that gets. */
public final class Identifier {
  /** The fit uses no more than this, and is then confirmed on the whole log. */
  private static final int PARAMETERS = 4;

  private static final int STEPS = 150;
  private static final int STARTS = 6;
  private static final int PROMISING = 7;

  /** As a roughness, about four right digits in every step. */
  private static final double CLOSE = 0.03;

  private static final double COARSE = 1e-3;

  private final Log whole;
  private final Log log;
  private final List<Dialect> known = Candidates.right();

  private Identifier(Log whole) {
    this.whole = whole;
    // A parameter that never moves shows nothing.
    List<Log.Series> moving =
        whole.series().stream()
            .sorted(
                Comparator.comparingLong(
                    s -> -Arrays.stream(s.theta().values()).distinct().count()))
            .toList();
    this.log = new Log(moving, whole.rounding(), whole.hasRates()).first(PARAMETERS, STEPS);
  }

  public static Identity of(Log log) {
    return new Identifier(log).identify();
  }

  private Identity identify() {
    List<Attempt> tried = persevering(fit(known, log, 1, false));
    List<Attempt> fits = simplest(tried);
    if (fits.isEmpty() && tried.stream().noneMatch(Attempt::holds)) {
      Optional<String> shift = shift();
      if (shift.isPresent()) {
        return new Identity(List.of(), List.of(shift.get()));
      }
      fits =
          simplest(
              persevering(fit(Candidates.mistakes(), log.first(1, 40), 1, false)).stream()
                  .filter(Attempt::holds)
                  .map(fit -> new Search(fit.on(log).model()).near(fit))
                  .toList());
    }
    if (!fits.isEmpty() && fits.get(0).model().dialect().mistake() != null) {
      fits = rightIfPossible(fits);
    }
    if (fits.isEmpty()) {
      return new Identity(List.of(), List.of(lateStart(tried).orElseGet(() -> nearest(tried))));
    }
    List<String> notes = new ArrayList<>();
    for (Attempt other : fits.subList(1, fits.size())) {
      notes.add(
          "To tell %s from the first, log %s."
              .formatted(
                  Identity.name(other.model().dialect()), Script.separating(fits.get(0), other)));
    }
    List<Identity.Match> matches = fits.stream().map(Identity.Match::of).toList();
    if (matches.get(0).error() > COARSE) {
      notes.add(
          "The log shows its steps to only about %s%%, so a similar rule that is not known here would fit too. Print more digits."
              .formatted(Digits.of(100 * matches.get(0).error(), 1)));
    }
    if (fits.size() > 1 || !matches.get(0).undetermined().isEmpty()) {
      notes.add(
          Launcher.kata() + " identify --gradients prints steps that are made to show the most.");
    }
    return new Identity(matches, notes);
  }

  /**
   * Searches harder if no rule holds, and then tries the others from the settings of one that does.
   */
  private static List<Attempt> persevering(List<Attempt> first) {
    List<Attempt> promising =
        first.stream().anyMatch(Attempt::holds)
            ? List.of()
            : first.stream()
                .sorted(Comparator.comparingDouble(Attempt::roughness))
                .limit(PROMISING)
                .toList();
    List<Attempt> second =
        first.parallelStream()
            .map(fit -> promising.contains(fit) ? new Search(fit.model()).run(STARTS) : fit)
            .toList();
    List<Attempt> holding = second.stream().filter(Attempt::holds).limit(3).toList();
    return second.parallelStream()
        .map(
            fit ->
                fit.holds()
                    ? fit
                    : holding.stream()
                        .map(new Search(fit.model())::near)
                        .filter(Attempt::holds)
                        .findFirst()
                        .orElse(fit))
        .toList();
  }

  private static List<Attempt> fit(List<Dialect> dialects, Log log, int starts, boolean resumed) {
    return dialects.parallelStream()
        .map(dialect -> new Search(new Model(dialect, log, resumed)).run(starts))
        .toList();
  }

  /** Keeps those that hold with the fewest settings, unless one with more fits clearly better. */
  private List<Attempt> simplest(List<Attempt> tried) {
    List<Attempt> holding =
        tried.stream().filter(fit -> fit.holds() && fit.on(whole).holds()).toList();
    if (holding.isEmpty()) {
      return holding;
    }
    double[] errors =
        holding.stream()
            .map(fit -> fit.model().errors(fit.point()))
            .min(Comparator.comparingDouble(StatUtils::sumLog))
            .orElseThrow();
    ToDoubleFunction<Attempt> misfit = fit -> StatUtils.sumSq(fit.misses(errors));
    double least = holding.stream().mapToDouble(misfit).min().orElseThrow();
    List<Attempt> good =
        holding.stream().filter(fit -> misfit.applyAsDouble(fit) <= 2 * least + 40).toList();
    int fewest = good.stream().mapToInt(Identifier::settings).min().orElseThrow();
    List<Attempt> plain =
        good.stream().filter(fit -> fit.model().dialect().starts().isEmpty()).toList();
    return holding.stream()
        .filter(fit -> settings(fit) == fewest)
        .filter(
            fit ->
                fit.model().dialect().starts().isEmpty()
                    || plain.stream()
                        .noneMatch(
                            other ->
                                other
                                    .model()
                                    .dialect()
                                    .facts()
                                    .equals(fit.model().dialect().facts())))
        .toList();
  }

  private static int settings(Attempt fit) {
    return fit.point().length - fit.model().dialect().starts().size();
  }

  /** Some mistakes are a right rule at other settings, which the search may have missed. */
  private List<Attempt> rightIfPossible(List<Attempt> mistaken) {
    List<Dialect> relatives =
        known.stream()
            .filter(
                dialect ->
                    mistaken.stream()
                        .anyMatch(fit -> fit.model().dialect().rule().equals(dialect.rule())))
            .toList();
    List<Attempt> right = simplest(fit(relatives, log, 5 * STARTS, false));
    if (right.isEmpty()) {
      // A bound that the log never meets gives the search no slope to follow.
      right =
          simplest(
              relatives.stream()
                  .map(dialect -> new Search(new Model(dialect, log, false)))
                  .flatMap(
                      search ->
                          mistaken.stream()
                              .map(search::nearAndUsual)
                              .filter(Attempt::holds)
                              .limit(1))
                  .toList());
    }
    // Among so many mistakes, one with loose settings can imitate a rule that is none of them.
    return right.isEmpty()
        ? mistaken.stream()
            .filter(fit -> !Identity.Match.of(fit).undetermined().contains("rate"))
            .toList()
        : right;
  }

  private Optional<String> shift() {
    Log few = log.first(2, 40);
    return first(fit(known, few.withThetaAfterTheStep(), 2, false))
        .map(
            name ->
                "The log is shifted by a step: each θ was written after its gradient's step. Write it just before. Read that way, the log looks like "
                    + name
                    + ".")
        .or(
            () ->
                first(fit(known, few.withStaleGradients(), 2, false))
                    .map(
                        name ->
                            "The log is shifted by a step: each gradient is that of the step before. Write it once it has been worked out. Read that way, the log looks like "
                                + name
                                + "."));
  }

  private Optional<String> lateStart(List<Attempt> tried) {
    if (tried.stream().anyMatch(fit -> fit.roughness() < CLOSE)) {
      return Optional.empty();
    }
    List<Dialect> remembering =
        known.stream()
            .filter(d -> d.starts().isEmpty() && !d.facts().rule().state().isEmpty())
            // A free start would only give a sign more ways to fit.
            .filter(d -> d.facts().rule().parts().noneMatch(part -> part.is(Operator.SIGN)))
            .toList();
    // So many unknowns are seldom fitted to the last digit, and need not be, to show the cause.
    return persevering(fit(remembering, log.first(1, 50), 2, true)).stream()
        .filter(
            fit ->
                fit.model().observed().length >= 3 * fit.point().length
                    && (fit.holds() || fit.roughness() < CLOSE))
        .min(Comparator.comparingInt(fit -> fit.point().length))
        .map(fit -> fit.model().dialect().rule())
        .map(
            name ->
                "The log does not seem to begin at the first step: it fits "
                    + name
                    + " only if that had already been running. Log a new optimizer from its first step.");
  }

  private static Optional<String> first(List<Attempt> tried) {
    return tried.stream()
        .filter(Attempt::holds)
        .min(Comparator.comparingInt(fit -> fit.point().length))
        .map(fit -> fit.model().dialect().rule());
  }

  /** The nearest rule is the one that can follow the log for longest, or else the least rough. */
  private String nearest(List<Attempt> tried) {
    Attempt nearest =
        Collections.min(
            tried,
            Comparator.comparingDouble(
                (Attempt fit) -> fit.holds() ? -1.0 / (1 + fit.point().length) : fit.roughness()));
    int departure = nearest.on(whole).departure();
    if (!nearest.holds()) {
      Optional<Attempt> early =
          fit(known, log.first(PARAMETERS, LogReader.MIN_ROWS - 1), 2, false).stream()
              .filter(Attempt::holds)
              .min(Comparator.comparingInt(fit -> fit.point().length));
      if (early.isPresent()) {
        nearest = early.get();
        departure = firstStepThatCannotBeFitted(nearest.model().dialect());
      }
    }
    return "No known rule fits this log. The nearest is %s, which departs from it at step %d. Check that the log begins at the first step, that the gradient is the one which the optimizer is given%s."
        .formatted(
            Identity.name(nearest.model().dialect()),
            departure,
            log.hasRates()
                ? ""
                : ", and that the rate is constant; if it is not, add a column called rate");
  }

  private int firstStepThatCannotBeFitted(Dialect dialect) {
    int fits = LogReader.MIN_ROWS - 1;
    int fails = log.steps();
    while (fails - fits > 1) {
      int middle = (fits + fails) / 2;
      if (new Search(new Model(dialect, log.first(PARAMETERS, middle), false)).run(2).holds()) {
        fits = middle;
      } else {
        fails = middle;
      }
    }
    return fails;
  }
}
