package descent.diagnosis;

import descent.course.Exercise;
import descent.diagnosis.Finding.Evidence;
import descent.diagnosis.departure.Departure;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.mend.Mend;
import descent.diagnosis.mend.Search;
import descent.diagnosis.mend.Workbench;
import descent.edits.Edit;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Gathers the evidence on one wrong answer. The first look is quick, and the search comes later.
 */
public final class Inquiry {
  private final Exercise exercise;
  private final Code code;
  private final List<String> passed;
  private final KnownAnswers answers;
  private final Conduct conduct;
  private final Optional<KnownAnswers.Mistake> known;
  private final Optional<OptimizerFindings> traced;

  /** Takes the names of the checks that the code passes, and the bench of {@link Conduct#SEED}. */
  public Inquiry(Exercise exercise, Code code, List<String> passed, Bench bench) {
    this.exercise = exercise;
    this.code = code;
    this.passed = passed;
    answers = KnownAnswers.of(exercise);
    boolean optimizer = exercise.optimizer() != null;
    conduct =
        optimizer || !answers.mistakes().isEmpty()
            ? attempt(() -> Conduct.of(exercise, code, bench, answers)).orElse(Conduct.NONE)
            : Conduct.NONE;
    // The mistakes that follow from a rule quote it. Catalogued ones keep the answer back.
    known = optimizer && exercise.derived() ? Optional.empty() : diagnose();
    traced = optimizer ? trace(exercise, code) : Optional.empty();
  }

  private Optional<KnownAnswers.Mistake> diagnose() {
    boolean random = exercise.stub().contains("Random ");
    return answers
        .diagnose(conduct, whole -> whole)
        .or(() -> random ? answers.diagnose(conduct, Conduct::inOutline) : Optional.empty());
  }

  public static Optional<OptimizerFindings> trace(Exercise exercise, Code code) {
    return attempt(() -> OptimizerFindings.of(exercise, code));
  }

  /** Returns what can be said of a file that does not compile. */
  public static Insight intoError(
      Workbench bench, String source, CompileError error, boolean suite) {
    Optional<Mend> mend = new Search(bench, Set.of()).repair(source, error);
    List<Finding> findings =
        mend.map(found -> Mending.add(found, List.of(), suite)).orElse(List.of());
    return new Insight(null, null, findings, false, null, List.of(), mended(mend), hints(mend));
  }

  /** Returns what is known without a search. */
  public Insight firstLook(boolean credited) {
    return insight(Optional.empty(), Set.of(), Optional.empty(), credited);
  }

  /** Searches for a mend, and where there is none, for the place where the code goes astray. */
  public Insight search(Workbench bench, String source, boolean credited) throws CompileError {
    Optional<Survey> survey = bench.survey(source);
    Set<Integer> suspects =
        traced.stream()
            .flatMap(found -> found.findings().stream())
            .map(Finding::line)
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    Search search = new Search(bench, suspects);
    Optional<Mend> mend =
        survey
            .flatMap(seen -> search.mend(source, seen))
            .filter(
                found ->
                    found.isWhole() || suspects.isEmpty() || suspects.containsAll(found.lines()));
    return insight(mend, search.helpedLines(), survey, credited);
  }

  private Insight insight(
      Optional<Mend> mend, Set<Integer> helped, Optional<Survey> survey, boolean credited) {
    boolean reproduced = traced.flatMap(OptimizerFindings::theirs).isPresent();
    boolean whole = mend.filter(Mend::isWhole).isPresent();
    Collection<Integer> lines = whole ? mend.get().lines() : helped;
    List<Finding> slips = shown(traced.map(found -> found.borneOut(lines, whole)));
    List<Finding> findings =
        explained(mend.map(found -> Mending.add(found, slips, exercise.isSuite())).orElse(slips));
    Optional<Departure> departure = survey.map(seen -> new Departure(seen, answers::in));
    if (!whole && !(reproduced && !slips.isEmpty()) && survey.isPresent()) {
      departure
          .get()
          .describe()
          .ifPresent(words -> findings.add(Finding.of(Evidence.DEPARTURE, null, words)));
      if (findings.stream().allMatch(finding -> finding.evidence() != Evidence.DEPARTURE)) {
        Whereabouts.of(exercise, survey.get(), passed).ifPresent(findings::add);
      }
    }
    // A mend is better evidence than a trace that does not account for the code.
    Optional<OptimizerFindings> marked = traced.filter(any -> reproduced || !whole);
    Credit credit =
        new Credit(
            exercise,
            code,
            known,
            shown(marked.map(OptimizerFindings::findings)),
            marked.map(OptimizerFindings::absent).orElse(Set.of()),
            mend);
    return new Insight(
        known.map(KnownAnswers.Mistake::diagnosis).orElse(null),
        known.isPresent()
            ? null
            : Observations.of(conduct.steps(), answers.right().steps()).orElse(null),
        findings,
        reproduced && !slips.isEmpty() && traced.get().unseen().isEmpty(),
        null,
        credited
            ? credit.deductions(passed.size(), departure.map(Departure::shareHeld).orElse(0.0))
            : List.of(),
        mended(mend),
        hints(mend));
  }

  private List<Finding> shown(Optional<List<Finding>> formulas) {
    return formulas.orElse(List.of()).stream()
        .map(finding -> exercise.derived() ? finding.withoutTheRule() : finding)
        .toList();
  }

  /** A known mistake explains all of the code's behaviour, so it goes with the first finding. */
  private List<Finding> explained(List<Finding> findings) {
    List<Finding> all = new ArrayList<>(findings);
    if (known.isPresent()) {
      all.removeIf(finding -> finding.line() == null && finding.rule() == null);
      all.replaceAll(Finding::unexplained);
      Finding first = all.isEmpty() ? Finding.of(Evidence.KNOWN, null, "") : all.remove(0);
      Optional<String> theirs =
          traced.flatMap(OptimizerFindings::theirs).map(rule -> String.join("\n", rule.text()));
      boolean shown = theirs.filter(rule -> rule.equals(known.get().rule())).isPresent();
      all.add(0, first.explained(known.get().diagnosis(), shown));
    }
    return all;
  }

  private static Insight.Mended mended(Optional<Mend> mend) {
    return mend.filter(found -> found.reach() == Mend.Reach.EVERY_CHECK)
        .map(found -> new Insight.Mended(found.edits().size(), Edit.laidOut(found.source())))
        .orElse(null);
  }

  private static List<String> hints(Optional<Mend> mend) {
    return mend.map(found -> found.edits().get(0))
        .map(
            edit ->
                List.of(
                    "On line " + edit.line() + ", the change " + edit.kind().description() + ".",
                    "On line " + edit.line() + ": " + edit.words()))
        .orElse(List.of());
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
