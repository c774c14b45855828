package descent.diagnosis;

import descent.course.Exercise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Works out what a wrong answer loses, part by part. An optimizer's parts are the lines of its
 * rule, and any other exercise's are its methods. docs/grading.md gives the scheme.
 *
 * @param known the catalogued mistake that the whole of the code makes, if any
 * @param findings one for each slip, before that mistake's explanation is put to them
 * @param absent the symbols of the rule that the code does without
 */
record Credit(
    Exercise exercise,
    Code code,
    Map<String, Reading> readings,
    Optional<KnownAnswers.Mistake> known,
    List<Finding> findings,
    Set<String> absent) {
  private static final double LEAST_FOR_A_SLIP = 0.15;
  private static final double SLIP_IN_A_METHOD = 0.3;
  private static final double MOST_FOR_ONE_MISTAKE = 0.6;
  private static final Pattern SYMBOL = Pattern.compile("\\p{L}[\u0302₀-₉]*");

  /** {@code passed} is the share of the checks that pass. */
  List<Deduction> deductions(double passed) {
    Effort effort = new Effort(exercise, code);
    List<String> unwritten = known.isPresent() ? effort.throwing() : effort.hollow();
    Optional<String> lack = lack(unwritten.size() == effort.methods());
    if (lack.isPresent()) {
      return Deduction.everything(lack.get());
    }
    List<Deduction> lost = new ArrayList<>();
    unwritten.forEach(
        name ->
            lost.add(
                new Deduction(
                    1.0 / effort.methods(), name + " is not written: it works nothing out.")));
    if (known.isPresent()) {
      double share =
          Math.max(
              slip(),
              exercise.optimizer() == null ? 0 : findings.stream().mapToDouble(this::cost).sum());
      lost.add(new Deduction(Math.min(MOST_FOR_ONE_MISTAKE, share), known.get().message()));
    } else if (unwritten.isEmpty()) {
      double all = findings.stream().mapToDouble(this::cost).sum();
      double scale = passed > 0 && mayBeOneSlip() ? Math.min(1, MOST_FOR_ONE_MISTAKE / all) : 1;
      findings.forEach(finding -> lost.add(new Deduction(scale * cost(finding), reason(finding))));
    } else {
      // What is found of a method that is not written is no further slip.
      findings.stream()
          .filter(this::isNear)
          .filter(finding -> finding.yours() != null)
          .forEach(finding -> lost.add(new Deduction(cost(finding), reason(finding))));
    }
    if (lost.isEmpty()) {
      double right = Math.max(passed, agreement());
      lost.add(
          new Deduction(
              Math.max(slip(), 1 - right),
              "Checks fail, and no one line was found to blame. The credit is for the checks and results that are right."));
    }
    return lost;
  }

  /** Says why the answer lacks what the exercise teaches, if it does. */
  private Optional<String> lack(boolean unwritten) {
    if (known.filter(KnownAnswers.Mistake::lacks).isPresent()) {
      return Optional.of("It lacks what this exercise teaches. " + known.get().message());
    } else if (unwritten) {
      return Optional.of(
          "Nothing is worked out: the code is empty, returns constants, or only throws.");
    } else if (known.isPresent()) {
      return Optional.empty();
    }
    Optional<String> other =
        exercise.optimizer() == null
            ? Optional.empty()
            : Insight.attempt(() -> OtherRules.followedBy(exercise, code)).flatMap(id -> id);
    if (other.isPresent()) {
      return Optional.of(
          "It lacks what this exercise teaches: it follows the rule of " + other.get() + ".");
    }
    List<Reading> results = readings.values().stream().filter(reading -> !reading.facts()).toList();
    if (!readings.isEmpty()
        && readings.values().stream().allMatch(reading -> !reading.threw().isEmpty())) {
      return Optional.of(
          "The code throws on every input that was tried, so nothing in it could be credited.");
    } else if (results.size() > 1 && isConstant(results)) {
      return Optional.of("The results are the same, whatever the input.");
    }
    return absent.isEmpty() || absent.size() * 2 < parts()
        ? Optional.empty()
        : Optional.of(
            "It lacks what this exercise teaches: it has no "
                + String.join(", ", new TreeSet<>(absent))
                + ".");
  }

  /** One wrong line can break several facts, so those alone do not show several slips. */
  private boolean mayBeOneSlip() {
    return findings.stream().map(Finding::line).filter(Objects::nonNull).distinct().count() <= 1
        && findings.stream().filter(finding -> !isNear(finding)).count() <= 1;
  }

  private static boolean isConstant(List<Reading> results) {
    double[] all =
        results.stream().flatMapToDouble(reading -> Arrays.stream(reading.values())).toArray();
    return all.length > 1 && Arrays.stream(all).allMatch(value -> Math.abs(value - all[0]) < 1e-12);
  }

  private int parts() {
    return exercise.optimizer() == null
        ? Effort.methodsOf(exercise).size()
        : exercise.optimizer().rule().lines().size();
  }

  private double slip() {
    return exercise.optimizer() == null
        ? SLIP_IN_A_METHOD
        : Math.max(LEAST_FOR_A_SLIP, 0.5 / parts());
  }

  /** A formula that is nothing like the rule's loses its whole part. */
  private double cost(Finding finding) {
    return isNear(finding) ? slip() : Math.max(slip(), 1.0 / parts());
  }

  /** Says whether the formula has at least half of the symbols that it should. */
  private boolean isNear(Finding finding) {
    if (finding.rule() == null || finding.yours() == null) {
      return true;
    }
    Set<String> wanted = symbols(finding.rule());
    return wanted.stream().filter(symbols(finding.yours())::contains).count() * 2 >= wanted.size();
  }

  private static Set<String> symbols(String line) {
    return SYMBOL
        .matcher(line.replaceFirst("^.*?[←=]", ""))
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toSet());
  }

  private static String reason(Finding finding) {
    return (finding.line() == null ? "" : "Line " + finding.line() + ": ")
        + finding.message()
        + (finding.yours() == null && finding.rule() != null
            ? " The rule has " + finding.rule() + "."
            : "");
  }

  /** Returns the share of the probe's results that are right. */
  private double agreement() {
    Map<String, Reading> right = KnownAnswers.of(exercise).right();
    return right.entrySet().stream()
        .mapToInt(
            e ->
                readings.containsKey(e.getKey()) && readings.get(e.getKey()).matches(e.getValue())
                    ? 1
                    : 0)
        .average()
        .orElse(0);
  }
}
