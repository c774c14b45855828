package descent.diagnosis.explanation;

import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Finding;
import descent.diagnosis.Finding.Evidence;
import descent.diagnosis.departure.Departure;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.formula.OptimizerFindings;
import descent.diagnosis.grounds.Grounds;
import descent.diagnosis.grounds.GroundsFinder;
import descent.diagnosis.known.Conduct;
import descent.diagnosis.known.KnownAnswers;
import descent.diagnosis.known.Observations;
import descent.diagnosis.mend.Mend;
import descent.diagnosis.mend.MendSearch;
import descent.diagnosis.mend.Suspects;
import descent.diagnosis.mend.Workbench;
import descent.edits.Edit;
import descent.edits.Statements;
import descent.judging.Fuel;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Gathers the evidence on one wrong answer. The first look is quick, and the search comes later.
 */
public final class ExplanationFinder {

  private final Exercise exercise;
  private final String source;

  private final List<String> passed;
  private final KnownAnswers answers;
  private final Conduct conduct;
  private final Optional<KnownAnswers.Reading> known;
  private final Optional<OptimizerFindings> traced;
  private final Optional<GroundsFinder> groundsFinder;

  /**
   * Takes the names of the checks that the code passes, and the bench of {@link Conduct#SEED}.
   * {@code credited} says whether to gather the grounds of its credit too.
   */
  public ExplanationFinder(
      Exercise exercise,
      String source,
      Code code,
      List<String> passed,
      Bench bench,
      boolean credited) {
    this.source = source;
    this.exercise = exercise;

    this.passed = passed;
    answers = KnownAnswers.of(exercise);
    boolean optimizer = exercise.optimizer() != null;
    conduct =
        optimizer || !answers.mistakes().isEmpty() || (credited && !exercise.isSuite())
            ? Code.attempt(() -> Conduct.of(exercise, code, bench, answers)).orElse(Conduct.NONE)
            : Conduct.NONE;
    // The mistakes that follow from a rule quote it. Catalogued ones keep the answer back.
    known = optimizer && exercise.derived() ? Optional.empty() : answers.diagnose(conduct);
    // Code that has just run without end would take far longer to do so under the tape.
    traced = optimizer && !Fuel.isSpent() ? OptimizerFindings.of(exercise, code) : Optional.empty();
    groundsFinder =
        credited && !exercise.isSuite()
            ? Code.attempt(
                () -> new GroundsFinder(exercise, source, code, bench, conduct, traced, passed))
            : Optional.empty();
  }

  /** Returns what can be said of a file that does not compile. */
  public static Explanation intoError(
      Exercise exercise, Workbench bench, String source, CompileError error) {
    Optional<Mend> mend = new MendSearch(bench, Suspects.NONE).repair(source, error);
    List<Finding> findings =
        mend.map(found -> MendFindings.add(found, List.of(), exercise.isSuite()))
            .orElseGet(
                () ->
                    error.offsets().stream().limit(1).map(offset -> stop(source, offset)).toList());
    Grounds grounds =
        mend.map(found -> GroundsFinder.bySequel(exercise, source, found)).orElse(null);
    return new Explanation(
        null, null, findings, false, null, grounds, mended(mend), hints(mend), false);
  }

  private static Finding stop(String source, int offset) {
    int line = (int) (source.substring(0, offset) + ".").lines().count();
    return Finding.of(Evidence.CHECK, line, "The compiler stops here.");
  }

  /** Returns what is known without a search. */
  public Explanation firstLook() {
    return explanation(Optional.empty(), Set.of(), Optional.empty(), grounds -> grounds);
  }

  /** Searches for a mend. {@code meanwhile} first gets what can be said if that never ends. */
  public Explanation search(Workbench bench, Consumer<Explanation> meanwhile) throws CompileError {
    Optional<Survey> survey = bench.survey(source);
    meanwhile.accept(
        explanation(Optional.empty(), Set.of(), survey, grounds -> grounds).cutShort());
    Suspects suspects = traced.isPresent() ? suspects(bench) : Suspects.NONE;
    MendSearch search = new MendSearch(bench, suspects);
    Optional<Mend> mend =
        survey.flatMap(
            seen ->
                groundsFinder.isPresent()
                    ? groundsFinder.get().mend(search, seen)
                    : search.mend(source, seen));
    return explanation(
        mend.filter(found -> found.isWhole() || suspects.isEmpty()),
        search.helpedLines(),
        survey,
        before -> mend.map(found -> grounds(before, found, bench)).orElse(before));
  }

  /** Traces the file again in a plain layout, so that its own has no part in the search. */
  private Suspects suspects(Workbench bench) {
    Statements statements = new Statements(source);
    return bench
        .compiled(statements.oneALine())
        .flatMap(classes -> OptimizerFindings.of(exercise, new Code(classes)))
        .map(found -> new Suspects(statements, found.lines(), found.clearsOtherLines()))
        .orElse(Suspects.NONE);
  }

  private Grounds grounds(Grounds before, Mend mend, Workbench bench) {
    return exercise.isSuite()
        ? GroundsFinder.bySequel(exercise, source, mend)
        : groundsFinder.map(made -> made.with(before, mend, bench)).orElse(null);
  }

  /** {@code mending} is given the grounds as they are without a mend, or null. */
  private Explanation explanation(
      Optional<Mend> mend,
      Set<Integer> helped,
      Optional<Survey> survey,
      UnaryOperator<Grounds> mending) {
    Optional<Mend> whole = mend.filter(Mend::isWhole);
    List<Integer> lines = whole.map(Mend::lines).orElse(List.of());
    List<Finding> slips =
        traced.stream()
            .flatMap(found -> found.borneOut(lines, helped).stream())
            .map(finding -> exercise.derived() ? finding.withoutTheRule() : finding)
            .toList();
    List<Finding> findings =
        explained(
            mend.map(found -> MendFindings.add(found, slips, exercise.isSuite())).orElse(slips));
    boolean accounted = !slips.isEmpty() && traced.get().theirs().isPresent();
    if (whole.isEmpty() && !accounted) {
      survey.flatMap(this::narrow).ifPresent(findings::add);
    }
    return new Explanation(
        known.map(KnownAnswers.Reading::diagnosis).orElse(null),
        known.isPresent()
            ? null
            : Observations.of(conduct.steps(), answers.right().steps()).orElse(null),
        findings,
        accounted && traced.get().unseen().isEmpty() && findings.size() == slips.size(),
        null,
        mending.apply(groundsFinder.map(made -> made.grounds(slips)).orElse(null)),
        mended(mend),
        hints(mend),
        false);
  }

  private Optional<Finding> narrow(Survey survey) {
    return new Departure(survey, answers::in)
        .describe()
        .map(words -> Finding.of(Evidence.DEPARTURE, null, words))
        .or(() -> Whereabouts.of(exercise, survey, passed));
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

  private static Explanation.Mended mended(Optional<Mend> mend) {
    return mend.filter(found -> found.reach() == Mend.Reach.EVERY_CHECK)
        .map(found -> new Explanation.Mended(found.edits().size(), Edit.laidOut(found.source())))
        .orElse(null);
  }

  private static List<String> hints(Optional<Mend> mend) {
    // An edit that only satisfies the compiler may be any nonsense.
    return mend.filter(found -> found.reach() != Mend.Reach.COMPILES)
        .map(found -> found.edits().get(0))
        .map(
            edit ->
                List.of(
                    "On line " + edit.line() + ", the change " + edit.kind().description() + ".",
                    "On line " + edit.line() + ": " + edit.words()))
        .orElse(List.of());
  }
}
