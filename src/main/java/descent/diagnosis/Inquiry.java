package descent.diagnosis;

import static org.apache.commons.lang3.StringUtils.countMatches;

import descent.course.Exercise;
import descent.diagnosis.Finding.Evidence;
import descent.diagnosis.departure.Departure;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.mend.Mend;
import descent.diagnosis.mend.Search;
import descent.diagnosis.mend.Workbench;
import descent.edits.Edit;
import descent.judging.Fuel;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Gathers the evidence on one wrong answer. The first look is quick, and the search comes later.
 */
public final class Inquiry {
  private static final String TODO = "UnsupportedOperationException(\"TODO";

  private final Exercise exercise;
  private final String source;
  private final Code code;
  private final List<String> passed;
  private final KnownAnswers answers;
  private final Conduct conduct;
  private final Optional<KnownAnswers.Mistake> known;
  private final Optional<OptimizerFindings> traced;

  /** Takes the names of the checks that the code passes, and the bench of {@link Conduct#SEED}. */
  public Inquiry(Exercise exercise, String source, Code code, List<String> passed, Bench bench) {
    this.source = source;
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
    // Code that has just run without end would take far longer to do so under the tape.
    traced = optimizer && !Fuel.isSpent() ? trace(exercise, code) : Optional.empty();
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
    int offset = error.offsets().get(0);
    Optional<Mend> mend = new Search(bench, Set.of()).repair(source, offset);
    int line = (int) (source.substring(0, offset) + ".").lines().count();
    List<Finding> findings =
        mend.map(found -> Mending.add(found, List.of(), suite))
            .orElse(List.of(Finding.of(Evidence.CHECK, line, "The compiler stops here.")));
    return new Insight(null, null, findings, false, null, null, mended(mend), hints(mend));
  }

  /** Returns what is known without a search. */
  public Insight firstLook(boolean credited) {
    return insight(Optional.empty(), Set.of(), Optional.empty(), credited);
  }

  /** Searches for a mend. {@code meanwhile} first gets what can be said if that never ends. */
  public Insight search(Workbench bench, boolean credited, Consumer<Insight> meanwhile)
      throws CompileError {
    Optional<Survey> survey = bench.survey(source);
    meanwhile.accept(insight(Optional.empty(), Set.of(), survey, credited).cutShort());
    Set<Integer> suspects = new HashSet<>();
    traced.ifPresent(found -> found.suspects().values().forEach(suspects::addAll));
    Search search = new Search(bench, suspects);
    Optional<Mend> mend =
        survey
            .flatMap(seen -> search.mend(source, seen))
            .filter(found -> found.isWhole() || suspects.isEmpty());
    return insight(mend, search.helpedLines(), survey, credited);
  }

  private Insight insight(
      Optional<Mend> mend, Set<Integer> helped, Optional<Survey> survey, boolean credited) {
    Optional<Mend> whole = mend.filter(Mend::isWhole);
    List<Integer> lines = whole.map(Mend::lines).orElse(List.of());
    List<Finding> slips =
        traced.stream()
            .flatMap(found -> found.borneOut(lines, helped).stream())
            .map(finding -> exercise.derived() ? finding.withoutTheRule() : finding)
            .toList();
    List<Finding> findings =
        explained(mend.map(found -> Mending.add(found, slips, exercise.isSuite())).orElse(slips));
    boolean accounted = !slips.isEmpty() && traced.get().theirs().isPresent();
    if (whole.isEmpty() && !accounted) {
      survey.flatMap(this::narrow).ifPresent(findings::add);
    }
    return new Insight(
        known.map(KnownAnswers.Mistake::diagnosis).orElse(null),
        known.isPresent()
            ? null
            : Observations.of(conduct.steps(), answers.right().steps()).orElse(null),
        findings,
        accounted && traced.get().unseen().isEmpty() && findings.size() == slips.size(),
        null,
        credited ? grounds(whole, survey) : null,
        mended(mend),
        hints(mend));
  }

  private Optional<Finding> narrow(Survey survey) {
    return new Departure(survey, answers::in)
        .describe()
        .map(words -> Finding.of(Evidence.DEPARTURE, null, words))
        .or(() -> Whereabouts.of(exercise, survey, passed));
  }

  private Grounds grounds(Optional<Mend> mend, Optional<Survey> survey) {
    boolean reproduced = traced.flatMap(OptimizerFindings::theirs).isPresent();
    double unwritten = countMatches(Exercise.withoutComments(source), TODO);
    boolean rightSoFar = unwritten > 0 && survey.filter(seen -> seen.wrong().isEmpty()).isPresent();
    return new Grounds(
        known.filter(KnownAnswers.Mistake::lacks).isPresent(),
        exercise.optimizer() == null || known.isPresent()
            ? null
            : attempt(() -> OtherRules.followedBy(exercise, code)).flatMap(id -> id).orElse(null),
        reproduced,
        traced
            .filter(any -> reproduced || mend.isEmpty())
            .map(OptimizerFindings::absent)
            .orElse(Set.of()),
        rightSoFar
            ? List.of()
            : mend.map(found -> found.edits().stream().map(Edit::line).toList()).orElse(null),
        Math.min(1, unwritten / Math.max(1, countMatches(exercise.stub(), TODO))),
        survey.stream()
            .flatMap(seen -> seen.outcomes().stream())
            .anyMatch(each -> each.last().isExample() && each.failure() == null),
        survey.map(seen -> new Departure(seen, answers::in).shareHeld()).orElse(0.0));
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

  static <T> Optional<T> attempt(Supplier<T> look) {
    try {
      return Optional.of(look.get());
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      // Code that throws, or is too large to trace, is told of by its failing checks.
      return Optional.empty();
    }
  }
}
