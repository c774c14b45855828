package descent.diagnosis.grounds;

import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Finding;
import descent.diagnosis.departure.Shown;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.formula.OptimizerFindings;
import descent.diagnosis.known.Conduct;
import descent.diagnosis.known.KnownAnswers;
import descent.diagnosis.known.OtherRules;
import descent.diagnosis.mend.Mend;
import descent.diagnosis.mend.MendSearch;
import descent.diagnosis.mend.Workbench;
import descent.edits.Edit;
import descent.edits.Kind;
import descent.runner.Bench;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gathers the grounds of one wrong answer's credit. */
public final class GroundsFinder {
  private static final String SUPPLIED =
      "Edits make it pass, but they are too much of so short an exercise to count as slips.";

  /** Where a lesson has no formulas, any other edit can turn one method into another. */
  private static final Set<Kind> IN_A_BOUND =
      Set.of(
          Kind.OFF_BY_ONE, Kind.SURPLUS, Kind.CONDITION, Kind.BRACKETS, Kind.LIFETIME, Kind.MOVE);

  private final Exercise exercise;
  private final String source;
  private final Code code;
  private final Bench bench;
  private final Conduct conduct;
  private final KnownAnswers answers;
  private final Causes causes;
  private final List<Survey.Outcome> wrong;
  private final Optional<OptimizerFindings> traced;
  private final Optional<Cause> pasted;
  private final Shown shown;
  private final int size;

  /** Takes the names of the checks that the code passes, and the bench of {@link Conduct#SEED}. */
  public GroundsFinder(
      Exercise exercise,
      String source,
      Code code,
      Bench bench,
      Conduct conduct,
      Optional<OptimizerFindings> traced,
      List<String> passed) {
    this.traced = traced;
    this.exercise = exercise;
    this.source = source;
    this.code = code;
    this.bench = bench;
    this.conduct = conduct;
    answers = KnownAnswers.of(exercise);
    causes = new Causes(exercise);
    size = code.size(exercise);
    Bench.Rig rig = bench.load(code.watched(exercise));
    Survey survey = Survey.of(rig, answers::in);
    wrong = survey.wrong();
    // A run that was stopped did not come to all of the checks.
    Set<String> passing = new HashSet<>(passed.isEmpty() ? survey.passed() : passed);
    Shown measured = answers.yardstick().measure(rig, passing, answers::in);
    shown =
        traced
            .map(seen -> FollowThrough.of(exercise.optimizer().rule(), answers, seen, measured))
            .orElse(measured);
    boolean endless = wrong.stream().anyMatch(Survey.Outcome::isEndless);
    pasted = endless || answers.diagnose(conduct).isPresent() ? Optional.empty() : otherRule();
  }

  /** Returns the grounds of a file that is judged only by what its edits make of it. */
  public static Grounds bySequel(Exercise exercise, String source, Mend mend) {
    List<Edit> syntax = mend.edits().stream().filter(edit -> edit.kind() == Kind.SYNTAX).toList();
    List<Edit> edits = syntax.isEmpty() ? mend.edits() : syntax;
    List<Cause> slips = edits.stream().map(new Causes(exercise)::of).toList();
    String edited = Edit.applyAllBut(source, edits, List.of()).orElseThrow();
    return new Grounds(slips, false, Shown.NOTHING, false, new Grounds.Sequel(slips, edited), null);
  }

  /** Searches only as far as a mend could count, which for filler is not far. */
  public Optional<Mend> mend(MendSearch search, Survey survey) {
    if (pasted.isPresent()
        || answers.diagnose(conduct).filter(KnownAnswers.Reading::lacks).isPresent()) {
      return search.mendAtOnce(source, survey, edit -> !reshapes(edit, 0));
    }
    return size < answers.yardstick().size() / 3
        ? search.mendAtOnce(source, survey, any -> true)
        : search.mend(source, survey);
  }

  /** Returns them as they are without a mend. */
  public Grounds grounds(List<Finding> findings) {
    List<KnownAnswers.Reading> known = answers.explain(conduct);
    if (!known.isEmpty()) {
      Integer line = known.size() > 1 || findings.isEmpty() ? null : findings.get(0).line();
      return grounds(
          known.stream().map(mistake -> Causes.of(mistake, line, false)).toList(),
          // Filler does not behave like two mistakes at once, unless it is far smaller.
          known.size() > 1
              ? size >= Math.min(known.get(0).size(), known.get(1).size()) && showsAnything()
              : isBorneOut(known.get(0)),
          null,
          null);
    }

    List<Cause> found =
        pasted
            .map(List::of)
            .orElseGet(() -> traced.map(seen -> ofFormulas(seen, findings)).orElse(List.of()));
    boolean accounted =
        traced
                .filter(seen -> seen.isComplete() && seen.slips().size() == findings.size())
                .isPresent()
            && (found.size() == 1 || showsAnything())
            && !found.isEmpty()
            && found.stream().allMatch(cause -> answers.withId(cause.key()).isPresent());
    return grounds(found.isEmpty() ? unexplained() : found, accounted, null, null);
  }

  private Grounds grounds(
      List<Cause> found, boolean accounted, Grounds.Sequel sequel, String doubt) {
    return new Grounds(found, accounted, shown, isSubstantial(), sequel, doubt);
  }

  /** Code that keeps no state behaves like a slip in keeping it, so only a mend can show which. */
  private boolean isBorneOut(KnownAnswers.Reading known) {
    // Where a solution has no work to count, a constant can pass for a slip.
    boolean measurable = answers.yardstick().size() > 0 || shown.checks() > 1;
    return measurable
        && known.isBorneOutBy(size, shown)
        && traced.filter(OptimizerFindings::lacksState).isEmpty();
  }

  /** Adds what a mend shows to the grounds as they are without it. */
  public Grounds with(Grounds before, Mend mend, Workbench workbench) {
    if (!mend.isWhole()) {
      return withSequel(before, mend.edits().stream().map(causes::of).toList(), mend);
    }
    List<Cause> slips = ofEdits(mend.edits(), workbench);
    if (mend.reach() != Mend.Reach.EVERY_CHECK) {
      return withSequel(before, slips, mend);
    }
    int added = growth(mend.edits(), sizeOf(mend.source(), workbench) - size);
    boolean small = areSlips(slips, added);
    boolean stillPasted =
        pasted.isPresent() && (mend.edits().size() > 1 || reshapes(mend.edits().get(0), added));
    if (stillPasted || (before.accounted() && !before.lacks())) {
      return before;
    }
    return grounds(told(slips, before.causes()), small, null, small ? null : SUPPLIED);
  }

  /** Says whether edits that add this many operations leave the lesson the student's own work. */
  private boolean areSlips(List<Cause> slips, int added) {
    int lesson = answers.yardstick().size();
    long unknown = slips.stream().filter(slip -> answers.withId(slip.key()).isEmpty()).count();
    return (added <= 0 || 3 * added < lesson)
        && (unknown <= 1 || 2 * unknown <= lesson)
        && (slips.size() == 1 || added <= 1 || showsAnything());
  }

  private Grounds withSequel(Grounds before, List<Cause> slips, Mend mend) {
    Grounds.Sequel sequel = new Grounds.Sequel(slips, mend.source());
    return before.accounted() ? before : grounds(before.causes(), false, sequel, null);
  }

  /** A formula says more than the edit that mends it. */
  private static List<Cause> told(List<Cause> slips, List<Cause> before) {
    return slips.stream()
        .map(
            slip ->
                before.stream()
                    .filter(cause -> cause.key().equals(slip.key()) && cause.kind() == slip.kind())
                    .findFirst()
                    .map(same -> new Cause(same.key(), same.kind(), slip.line(), same.words()))
                    .orElse(slip))
        .toList();
  }

  private List<Cause> ofEdits(List<Edit> edits, Workbench workbench) {
    List<Causes.Slip> slips = new ArrayList<>();
    int after = size;
    for (int k = 0; k < edits.size(); k++) {
      String edited = Edit.applyAllBut(source, edits.subList(0, k + 1), List.of()).orElseThrow();
      int before = after;
      after = sizeOf(edited, workbench);
      slips.add(
          new Causes.Slip(
              edits.get(k).line(),
              causes.words(edits.get(k)),
              reshapes(edits.get(k), growth(edits.subList(k, k + 1), after - before))));
    }
    return causes.among(
        slips,
        left ->
            left.size() == edits.size()
                ? Optional.of(conduct)
                : Edit.applyAllBut(source, edits, left)
                    .flatMap(workbench::compiled)
                    .flatMap(
                        classes ->
                            Code.attempt(
                                () -> Conduct.of(exercise, new Code(classes), bench, answers))),
        any -> Optional.empty());
  }

  /** Almost any edit can switch off what a larger method has over this one. */
  private boolean reshapes(Edit edit, int added) {
    if (answers.yardstick().samples().isEmpty()) {
      return added != 0 || !IN_A_BOUND.contains(edit.kind());
    }
    boolean onlyWhen = edit.kind() == Kind.LIFETIME || edit.kind() == Kind.MOVE;
    boolean cuts = size > answers.yardstick().size() && (pasted.isPresent() || !onlyWhen);
    return added != 0 || edit.kind().altersAFormula() || (cuts && !usesWhatWasIdle(edit));
  }

  /** Code that works a value out, and then names another, has the lesson in it. */
  private boolean usesWhatWasIdle(Edit edit) {
    String name = edit.splices().get(0).text().strip();
    String bare = Exercise.withoutComments(source);
    return edit.kind() == Kind.NAME
        && name.matches("[A-Za-z]\\w*")
        && Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(bare).results().count()
            == 1;
  }

  private List<Cause> ofFormulas(OptimizerFindings seen, List<Finding> findings) {
    List<Finding> slips =
        findings.stream().filter(each -> each.evidence() == Finding.Evidence.FORMULA).toList();
    return causes.among(
        slips.stream()
            .map(each -> new Causes.Slip(each.line(), each.unexplained().message(), true))
            .toList(),
        left -> seen.ruleWith(exercise, left.stream().map(slips::get).toList()).map(Conduct::of),
        left -> answers.tracedAs(left.stream().map(slips::get).toList()));
  }

  private Optional<Cause> otherRule() {
    return Stream.ofNullable(exercise.optimizer())
        .flatMap(any -> Code.attempt(() -> OtherRules.followedBy(exercise, code)).stream())
        .flatMap(Optional::stream)
        .findFirst()
        .map(id -> new Cause(id, Cause.Kind.LACK, null, "It follows the rule of " + id + "."));
  }

  private List<Cause> unexplained() {
    return wrong.isEmpty() && source.contains("TODO")
        ? List.of(Cause.UNWRITTEN)
        : causes.unexplained(conduct, wrong, isSubstantial());
  }

  private boolean isSubstantial() {
    return 3 * size >= 2 * answers.yardstick().size();
  }

  /** Two slips can be all of the lesson, if nothing else of it is there. */
  private boolean showsAnything() {
    return shown.operations() + shown.checks() > 0 || size + 1 >= answers.yardstick().size();
  }

  /**
   * Brackets supply nothing, though they can turn a product of whole numbers into one that counts.
   */
  private static int growth(List<Edit> edits, int measured) {
    return edits.stream().allMatch(edit -> edit.kind() == Kind.BRACKETS) ? 0 : measured;
  }

  private int sizeOf(String version, Workbench workbench) {
    return new Code(workbench.compiled(version).orElseThrow()).size(exercise);
  }
}
