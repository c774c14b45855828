package descent.diagnosis;

import descent.course.Exercise;
import descent.diagnosis.mend.Mend;
import descent.runner.CheckList;
import java.util.ArrayList;
import java.util.List;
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
 * @param findings the traced formulas' slips
 * @param absent the symbols of the rule that the code does without
 */
record Credit(
    Exercise exercise,
    Code code,
    Optional<KnownAnswers.Mistake> known,
    List<Finding> findings,
    Set<String> absent,
    Optional<Mend> mend) {
  private static final double LEAST_FOR_A_SLIP = 0.15;
  private static final double SLIP_IN_A_METHOD = 0.3;
  private static final double MOST_FOR_ONE_MISTAKE = 0.6;
  private static final Pattern SYMBOL = Pattern.compile("\\p{L}[\u0302₀-₉]*");

  /** Takes the number of checks that pass, and the share of the lesson's values that are held. */
  List<Deduction> deductions(int checks, double held) {
    double passed = (double) checks / CheckList.of(exercise).size();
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
    } else if (!findings.isEmpty() && unwritten.isEmpty()) {
      double all = findings.stream().mapToDouble(this::cost).sum();
      double scale = passed > 0 && mayBeOneSlip() ? Math.min(1, MOST_FOR_ONE_MISTAKE / all) : 1;
      findings.forEach(finding -> lost.add(new Deduction(scale * cost(finding), reason(finding))));
    } else if (mend.filter(Mend::isWhole).isPresent()) {
      mend.get()
          .edits()
          .forEach(
              edit -> lost.add(new Deduction(slip(), "Line " + edit.line() + " needs a change.")));
    } else if (lost.isEmpty()) {
      lost.add(
          new Deduction(
              Math.max(slip(), 1 - Math.max(passed, held)),
              "Checks fail, and no small change was found that mends them. The credit is for the checks that pass, or the lesson's values that the code holds."));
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
            : Inquiry.attempt(() -> OtherRules.followedBy(exercise, code)).flatMap(id -> id);
    if (other.isPresent()) {
      return Optional.of(
          "It lacks what this exercise teaches: it follows the rule of " + other.get() + ".");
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
}
