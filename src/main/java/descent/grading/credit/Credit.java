package descent.grading.credit;

import descent.course.Exercise;
import descent.diagnosis.Finding;
import descent.diagnosis.Grounds;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Works out what a wrong answer loses under credit by parts. docs/grading.md gives the scheme. */
public record Credit(Exercise exercise, Verdict verdict, Grounds grounds) {
  private static final double LEAST_FOR_A_SLIP = 0.15;
  private static final double SLIP_IN_A_METHOD = 0.3;
  private static final double MOST_FOR_ONE_MISTAKE = 0.6;
  private static final String AS_IF = "It behaves as if this were so: ";
  private static final Pattern SYMBOL = Pattern.compile("\\p{L}[\u0302₀-₉]*");

  public List<Deduction> deductions() {
    Optional<String> lack = lack();
    if (lack.isPresent()) {
      return Deduction.everything("It lacks what this exercise teaches" + lack.get());
    }
    double passed = (double) verdict.passed() / verdict.total();
    List<Deduction> lost = new ArrayList<>();
    if (grounds.unwritten() > 0) {
      lost.add(new Deduction(grounds.unwritten(), "Not every method is written."));
    }
    double all = formulas().stream().mapToDouble(this::cost).sum();
    if (verdict.diagnosis() != null) {
      lost.add(
          new Deduction(
              Math.min(MOST_FOR_ONE_MISTAKE, Math.max(slip(), all)),
              AS_IF + verdict.diagnosis().message()));
    } else if (!formulas().isEmpty()) {
      double scale = passed > 0 && mayBeOneSlip() ? Math.min(1, MOST_FOR_ONE_MISTAKE / all) : 1;
      formulas()
          .forEach(finding -> lost.add(new Deduction(scale * cost(finding), reason(finding))));
    } else if (grounds.edits() != null) {
      grounds
          .edits()
          .forEach(line -> lost.add(new Deduction(slip(), "Line " + line + " needs a change.")));
    } else {
      return List.of(
          new Deduction(
              Math.max(
                  slip() + grounds.unwritten(),
                  1 - Math.max(grounds.passesAnExample() ? passed : 0, grounds.held())),
              "No small change was found that mends it. The credit is for the checks that pass, or the lesson's values that the code holds."));
    }
    return lost;
  }

  /** Completes the sentence which says that the answer lacks the lesson, if it does. */
  private Optional<String> lack() {
    if (verdict.diagnosis() != null) {
      return Optional.of(". " + AS_IF + verdict.diagnosis().message())
          .filter(any -> grounds.lacks());
    } else if (grounds.otherRule() != null) {
      return Optional.of(": it follows the rule of " + grounds.otherRule() + ".");
    }
    return Optional.of(": it has no " + String.join(", ", new TreeSet<>(grounds.absent())) + ".")
        .filter(any -> !grounds.absent().isEmpty() && grounds.absent().size() * 2 >= parts());
  }

  /** Formulas count only where they are shown to account for all that the code does. */
  private List<Finding> formulas() {
    return verdict.findings().stream()
        .filter(finding -> grounds.traced() && finding.evidence() == Finding.Evidence.FORMULA)
        .toList();
  }

  /** One wrong line can break several facts, so those alone do not show several slips. */
  private boolean mayBeOneSlip() {
    return formulas().stream().map(Finding::line).filter(Objects::nonNull).distinct().count() <= 1
        && formulas().stream().filter(finding -> !isNear(finding)).count() <= 1;
  }

  private int parts() {
    return exercise.optimizer() == null ? 1 : exercise.optimizer().rule().lines().size();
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
