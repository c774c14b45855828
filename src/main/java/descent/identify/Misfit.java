package descent.identify;

import descent.identify.Log.Series;
import descent.io.Phrases;
import descent.rules.Digits;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Says why no rule fits a log. It names a cause only if a rule does fit once that is allowed for.
 */
final class Misfit {
  private static final int STEPS = 60;
  private static final int PARAMETERS = 4;

  /** On a coarser log, many things would fit once more is allowed for. */
  private static final double CLOSE = 0.003;

  private static final String MATRICES =
      "A rule that acts on a whole matrix, such as Adafactor, Muon, Shampoo or L-BFGS, cannot be matched one parameter at a time.";

  private final Log log;
  private final List<Candidate> known;
  private final AccountFinder survey;

  /** Takes a survey that has found no account. */
  Misfit(Log log, List<Candidate> known, AccountFinder survey) {
    this.log = log;
    this.known = known;
    this.survey = survey;
  }

  Optional<String> shift() {
    Map<String, UnaryOperator<Series>> shifts = new LinkedHashMap<>();
    shifts.put(
        "each θ was written after its gradient's step. Write it just before",
        Series::withThetaAfterTheStep);
    shifts.put(
        "each gradient is that of the step before. Write it once it has been worked out",
        Series::withStaleGradients);
    if (log.hasRates() && StatUtils.variance(log.series().get(0).rate().values()) > 0) {
      shifts.put(
          "each rate is that of the next step. Write it before the scheduler's step",
          Series::withTheNextRate);
    }
    // Where the rate is only a start, a shift would merely set that start free.
    List<Candidate> rated =
        known.stream()
            .filter(
                each ->
                    each.rule().lines().stream()
                        .anyMatch(line -> line.value().symbols().anyMatch(Symbols.RATE::equals)))
            .toList();
    return shifts.entrySet().stream()
        .flatMap(
            shift ->
                eachFits(rated, log.first(2, STEPS).map(shift.getValue()), Model.Doubt.NONE)
                    .map(
                        name ->
                            "The log is shifted by a step: %s. Read that way, it fits %s."
                                .formatted(shift.getKey(), name))
                    .stream())
        .findFirst();
  }

  List<String> others(boolean halves) {
    if (halves) {
      return List.of(
          "No known rule fits this log. Its θ is kept in 16 bits, which rounds most of a step away. Log a run in float32.");
    }
    Optional<String> cause =
        survey.parts().isEmpty()
            ? changingRate().or(this::lateStart)
            : parts().or(this::changingRate);
    List<String> notes = new ArrayList<>(List.of(cause.orElseGet(this::nearest)));
    if (log.coarseness() > CLOSE) {
      notes.add(
          "The log shows a step to only about %s%%. Print more digits."
              .formatted(Digits.of(100 * log.coarseness(), 1)));
    }
    return notes;
  }

  /** Names the simplest rule that fits the first parameter, if it fits each of the others too. */
  private static Optional<String> eachFits(List<Candidate> candidates, Log few, Model.Doubt doubt) {
    List<Log> alone = few.series().stream().map(series -> few.of(List.of(series))).toList();
    return closeFits(candidates, alone.get(0), doubt)
        .filter(
            fit ->
                alone.stream()
                    .skip(1)
                    .map(other -> new Model(fit.candidate(), other, doubt))
                    .allMatch(
                        m -> Search.near(m, fit.values()).holds() || Search.afresh(m, 8).holds()))
        .findFirst()
        .map(fit -> fit.candidate().ruleWithOptions());
  }

  private static Stream<Attempt> closeFits(List<Candidate> candidates, Log few, Model.Doubt doubt) {
    return AccountFinder.persevering(candidates, few, doubt).stream()
        .filter(fit -> fit.holds() && fit.error() < CLOSE)
        .filter(fit -> fit.model().steps().observed().length >= 3 * fit.point().length)
        .sorted(Attempt.SIMPLEST);
  }

  private Optional<String> changingRate() {
    if (log.hasRates() || log.series().size() < 3) {
      return Optional.empty();
    }
    return closeFits(known, log.first(PARAMETERS, STEPS), Model.Doubt.CHANGING_RATE)
        .findFirst()
        .map(
            fit ->
                "The log fits %s only if each step has a rate of its own, as under a schedule. Add a column called rate."
                    .formatted(fit.candidate().ruleWithOptions()));
  }

  private Optional<String> lateStart() {
    List<Candidate> remembering =
        known.stream()
            .filter(each -> each.rule().starts().isEmpty() && !each.rule().state().isEmpty())
            // A free start would only give a sign more ways to fit.
            .filter(each -> !each.jumps())
            .toList();
    return eachFits(remembering, log.first(2, STEPS), Model.Doubt.EARLIER_STEPS)
        .map(
            name ->
                "The log does not seem to begin at the first step: it fits "
                    + name
                    + " only if that had already been running. Log a new optimizer from its first step.");
  }

  /** Says which parameters do fit something, where no one rule suits them all. */
  private Optional<String> parts() {
    List<String> fitting =
        survey.parts().stream()
            .map(
                fit ->
                    nameOf(fit.model().log().series().get(0))
                        + " fits "
                        + fit.candidate().ruleWithOptions())
            .toList();
    String whole = "No one rule was found for the whole log: " + String.join(", ", fitting);
    Optional<Series> unfitted = survey.unfitted();
    if (unfitted.isPresent()) {
      return Optional.of(
          whole + ", and none was found for " + nameOf(unfitted.get()) + ". " + MATRICES);
    }
    return fitting.size() == 1
        ? Optional.empty()
        : Optional.of(whole + ". If these had different optimizers, log each apart.");
  }

  private static String nameOf(Series series) {
    return Phrases.quoted(series.name());
  }

  /** The nearest rule is the one that can follow the log for longest, or else the least rough. */
  private String nearest() {
    Attempt nearest =
        survey.parts().stream()
            .findFirst()
            .map(fit -> fit.on(log.first(1, log.steps())))
            .or(this::longestFit)
            .orElseGet(
                () ->
                    Collections.min(
                        survey.tried(), Comparator.comparingDouble(Attempt::roughness)));
    int step = nearest.departure();
    return "No known rule fits this log. %s%s Nor can a gradient that is clipped after it is logged.%s"
        .formatted(
            step == 1
                ? ""
                : "The nearest is %s, which departs from it at step %d. "
                    .formatted(nearest.candidate().name(), step),
            MATRICES,
            log.hasRates() ? "" : " If the rate changes, add a column called rate.");
  }

  /** Fits the first steps, and then as many more as it can. */
  private Optional<Attempt> longestFit() {
    Log lead = log.first(1, 200);
    return AccountFinder.persevering(known, lead.first(1, LogReader.MIN_ROWS - 1), Model.Doubt.NONE)
        .stream()
        .filter(Attempt::holds)
        .min(Attempt.SIMPLEST)
        .map(
            early -> {
              Attempt longest = early;
              for (int more = lead.steps() / 2; more > 0; ) {
                int steps = longest.model().log().steps() + more;
                Attempt longer =
                    Search.near(longest.model().on(lead.first(1, steps)), longest.values());
                boolean further = steps <= lead.steps() && longer.holds();
                longest = further ? longer : longest;
                more = further ? more : more / 2;
              }
              return longest.on(lead);
            });
  }
}
