package descent.diagnosis;

import descent.course.Exercise;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What can be said of an answer, beyond the checks that it passes and fails.
 *
 * @param diagnosis null unless the code behaves just like one known mistake
 * @param observation what can be seen when there is no diagnosis, or null
 * @param findings one for each slip
 * @param otherLinesRight whether the findings are shown to be all that is wrong
 * @param remark advice on a right answer, or null
 * @param deductions what a wrong answer loses under credit by parts
 */
public record Insight(
    Diagnosis diagnosis,
    String observation,
    List<Finding> findings,
    boolean otherLinesRight,
    String remark,
    List<Deduction> deductions) {
  public static final Insight NONE = remarking(null);

  /** Stands for a look into wrong code that did not end. */
  public static final Insight CUT_SHORT =
      new Insight(
          null,
          "The search for the cause was cut short, as your code took too long or got stuck in it.",
          List.of(),
          false,
          null,
          List.of());

  /** Returns all that there is to say of a right answer. */
  public static Insight remarking(String remark) {
    return new Insight(null, null, List.of(), false, remark, List.of());
  }

  /** Looks into code that has failed a check. Given the share that pass, it also credits it. */
  public static Insight intoWrong(Exercise exercise, Code code, Optional<Double> passed) {
    KnownAnswers known = KnownAnswers.of(exercise);
    Optional<Probe> probe = Probe.of(exercise, code.plain());
    Map<String, Reading> readings = probe.map(Probe::readings).orElse(Map.of());
    Optional<KnownAnswers.Mistake> mistake =
        // The mistakes that follow from a rule quote it. Catalogued ones keep the answer back.
        exercise.derived() && exercise.optimizer() != null
            ? Optional.empty()
            : known.diagnose(readings);
    Diagnosis diagnosis = mistake.map(KnownAnswers.Mistake::diagnosis).orElse(null);
    String observation =
        diagnosis == null ? Observations.of(readings, known.right()).orElse(null) : null;
    List<Finding> findings = new ArrayList<>();
    Set<String> absent = new HashSet<>();
    boolean complete = false;
    if (exercise.optimizer() != null) {
      Optional<OptimizerFindings> marked = ofOptimizer(exercise, code);
      marked.ifPresent(found -> findings.addAll(found.findings()));
      marked.ifPresent(found -> absent.addAll(found.absent()));
      complete =
          !findings.isEmpty()
              && marked
                  .filter(found -> found.theirs().isPresent() && found.unseen().isEmpty())
                  .isPresent();
    } else if (probe.isPresent()) {
      attempt(() -> Examination.hold(() -> Probe.of(exercise, code.traced()).orElseThrow()))
          .ifPresent(findings::addAll);
    }
    if (exercise.derived()) {
      findings.replaceAll(Finding::withoutTheRule);
    }
    Credit credit = new Credit(exercise, code, readings, mistake, findings, absent);
    return new Insight(
        diagnosis,
        observation,
        explained(findings, diagnosis),
        complete,
        null,
        passed.map(credit::deductions).orElse(List.of()));
  }

  /** Looks into code that has passed, for a way of working that its lesson warns against. */
  public static Insight intoRight(Exercise exercise, Code code) {
    Optional<String> remark =
        Probe.of(exercise, code.plain()).orElse(null) instanceof Probe.Remarking
            ? attempt(
                    () ->
                        ((Probe.Remarking) Probe.of(exercise, code.traced()).orElseThrow())
                            .remark(code))
                .flatMap(found -> found)
            : Optional.empty();
    return remarking(remark.orElse(null));
  }

  public static Optional<OptimizerFindings> ofOptimizer(Exercise exercise, Code code) {
    return attempt(() -> OptimizerFindings.of(exercise, code));
  }

  /** A known mistake explains all of the code's behaviour, so it goes with the first finding. */
  private static List<Finding> explained(List<Finding> findings, Diagnosis known) {
    if (known == null) {
      return findings;
    }
    List<Finding> all =
        new ArrayList<>(
            findings.stream()
                .filter(f -> f.line() != null || f.rule() != null)
                .map(Finding::unexplained)
                .toList());
    if (all.isEmpty()) {
      return List.of(new Finding(null, null, null, known.id(), known.message()));
    }
    all.set(0, all.get(0).explained(known));
    return all;
  }

  static <T> Optional<T> attempt(Supplier<T> look) {
    try {
      return Optional.of(look.get());
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      // Code that throws, or is too large to trace, is told of by its failing checks.
      return Optional.empty();
    }
  }
}
