package descent.diagnosis.mend;

import descent.diagnosis.departure.Survey;
import descent.diagnosis.departure.Witness;
import descent.edits.Edit;
import descent.edits.Kind;
import descent.runner.Bench;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The search for one more edit that mends a file. On the way it notes those that only help. */
final class Round {
  /** Enough to choose among, and to name the other lines that would do. */
  private static final int MOST_MENDS = 6;

  /** These are tried first on code that never ends, as each try that fails then costs much. */
  private static final Set<Kind> ENDING =
      Set.of(Kind.UPDATE, Kind.CONDITION, Kind.LOOP, Kind.MOVE, Kind.DELETION, Kind.OPERATOR);

  /**
   * How far an edit gets in the simplest check that fails.
   *
   * @param mended how many of the failing cases pass, counting from that one
   * @param gain how many more of the solution's values the code holds there, by their weights
   */
  private record Step(Edit edit, int mended, int gain, int calls) {}

  private final Workbench bench;
  private final List<Edit> earlier;
  private final String source;
  private final Survey survey;
  private final Suspects suspects;
  private final Survey.Outcome lead;
  private final int wrong;
  private final List<Bench.Case> order;
  private final Map<String, Long> ownSteps = new HashMap<>();
  private final List<Step> helping = new ArrayList<>();
  private final Map<Step, Survey> mending = new LinkedHashMap<>();
  private List<Edit> edits;
  private Witness unedited;

  /** The source has the earlier edits already, and its survey has a failure. */
  Round(Workbench bench, List<Edit> earlier, String source, Survey survey, Suspects suspects) {
    this.bench = bench;
    this.earlier = earlier;
    this.source = source;
    this.survey = survey;
    this.suspects = suspects;
    // On round numbers, many a wrong edit gives some of the right values. And the more values an
    // example has, the likelier it is that mending one slip of two shows.
    lead =
        survey.wrong().stream()
            .filter(each -> each.steps() < 20_000 && each.seen().seeksAwkwardNumbers())
            .max(Comparator.comparing(each -> each.seen().countSought()))
            .orElse(survey.wrong().get(0));
    wrong = survey.wrong().size();
    Set<Bench.Case> failingFirst = new LinkedHashSet<>(List.of(lead.last()));
    survey.wrong().forEach(outcome -> failingFirst.add(outcome.last()));
    failingFirst.addAll(survey.cases());
    order = new ArrayList<>(failingFirst);
    survey.outcomes().stream()
        .filter(outcome -> !outcome.isEndless())
        .forEach(outcome -> ownSteps.put(outcome.check(), outcome.steps()));
  }

  Survey survey() {
    return survey;
  }

  /** Returns the lines at which an edit gets the code further. */
  Stream<Integer> helpedLines() {
    return helping.stream().map(step -> step.edit.line());
  }

  Mend soFar() {
    return new Mend(earlier, source, Mend.Reach.MORE_CHECKS, List.of());
  }

  /**
   * Tries the edits of one rarity, while more than {@code reserve} of the budget is left. But for
   * the everyday ones, it tries only those on the suspected lines, or only the others.
   */
  Optional<Mend> mend(int rarity, boolean suspected, double reserve) {
    if (bench.isDownTo(reserve) || (suspected && rarity > 1 && suspects.isEmpty())) {
      return Optional.empty();
    }
    if (edits == null) {
      edits = bench.editsOf(source, lead.seen().methods()::contains);
      // Watched just as the edits will be, which is less closely than in a survey.
      bench.tryAlone(source, rig -> unedited = run(rig, lead.last(), true).seen());
    }
    List<Edit> some =
        edits.stream()
            .filter(edit -> edit.rarity() == rarity && !suspects.clear(edit, earlier))
            .filter(edit -> rarity == 1 || suspects.include(edit, earlier) == suspected)
            .sorted(Comparator.comparing(edit -> lead.isEndless() && !ENDING.contains(edit.kind())))
            .toList();
    if (bench.isDear()) {
      // The budget will not reach to them all, so each statement gets its turn.
      Map<Integer, Integer> counts = new HashMap<>();
      Map<Edit, Integer> turns = new HashMap<>();
      some.forEach(edit -> turns.put(edit, counts.merge(edit.place(), 1, Integer::sum)));
      some = some.stream().sorted(Comparator.comparing(turns::get)).toList();
    }
    bench.tryEach(
        source,
        some,
        () -> bench.isDownTo(reserve) || mending.size() >= (lead.isEndless() ? 1 : MOST_MENDS),
        this::test);
    // Of several, the one that brings the code nearest to the lesson is likeliest to be meant.
    return mending.keySet().stream()
        .min(
            Comparator.comparing((Step step) -> -mending.get(step).kept())
                .thenComparing(step -> step.edit.splices().size())
                .thenComparing(step -> !suspects.include(step.edit, earlier))
                .thenComparing(this::growth))
        .map(this::mendOf);
  }

  /**
   * Returns the rounds that follow the edits which get furthest, two from one statement at most.
   */
  List<Round> next(int most) {
    Comparator<Step> byProgress =
        Comparator.comparing((Step step) -> suspects.include(step.edit, earlier))
            .thenComparing(Step::mended)
            .thenComparing(this::promise)
            .thenComparing(step -> -growth(step));
    Map<Integer, Integer> taken = new HashMap<>();
    List<Edit> best =
        helping.stream()
            .sorted(byProgress.reversed())
            .map(Step::edit)
            .filter(edit -> taken.merge(edit.place(), 1, Integer::sum) <= 2)
            .limit(most)
            .toList();
    List<Round> rounds = new ArrayList<>();
    for (Edit edit : best) {
      String edited = edit.applyTo(source);
      bench
          .surveyIfItCompiles(edited)
          .filter(after -> !after.wrong().isEmpty())
          .ifPresent(after -> rounds.add(new Round(bench, with(edit), edited, after, suspects)));
    }
    return rounds;
  }

  /** Of hundreds of edits, some large or rare one will hold a value or two by chance. */
  private int promise(Step step) {
    int further = step.calls > lead.seen().calls() ? 3 : 0;
    return step.gain + further - 3 * step.edit.rarity() - Math.max(0, growth(step));
  }

  private Mend mendOf(Step best) {
    List<Integer> others =
        mending.keySet().stream()
            .map(step -> step.edit.line())
            .filter(line -> line != best.edit.line())
            .distinct()
            .sorted()
            .toList();
    return new Mend(
        with(best.edit), best.edit.applyTo(source), Mend.reachOf(mending.get(best)), others);
  }

  private void test(Edit edit, Bench.Rig rig) {
    // Watching code that never ends would cost many times as much.
    if (!lead.isEndless() || !run(rig, lead.last(), false).isEndless()) {
      watch(edit, rig);
    }
  }

  private void watch(Edit edit, Bench.Rig rig) {
    Survey.Outcome first = run(rig, lead.last(), true);
    int gain = first.seen().gainOn(unedited);
    int passed = first.failure() == null ? 1 : 0;
    Step step = new Step(edit, passed, gain, first.seen().calls());
    if (passed > 0 && mending.keySet().stream().anyMatch(other -> isAsGood(other, step))) {
      return;
    }
    while (passed > 0 && passed < order.size() && !run(rig, order.get(passed), false).isWrong()) {
      passed++;
    }
    if (passed == order.size()) {
      bench.confirm(edit.applyTo(source)).ifPresent(after -> mending.put(step, after));
    } else if (passed >= wrong) {
      // A case that has stopped one edit is likely to stop the next.
      order.add(wrong, order.remove(passed));
    }
    boolean further = gain > 0 || (gain == 0 && step.calls > lead.seen().calls());
    if (passed > 0 || (further && !first.isEndless())) {
      helping.add(new Step(edit, Math.min(passed, wrong), gain, step.calls));
    }
  }

  private boolean isAsGood(Step one, Step other) {
    return one.edit.place() == other.edit.place()
        && one.gain >= other.gain
        && growth(one) <= growth(other);
  }

  private int growth(Step step) {
    return step.edit.growth(source);
  }

  private List<Edit> with(Edit edit) {
    return Stream.concat(earlier.stream(), Stream.of(edit)).toList();
  }

  private Survey.Outcome run(Bench.Rig rig, Bench.Case each, boolean watched) {
    return bench.run(rig, each, ownSteps.getOrDefault(each.check(), 0L), watched);
  }
}
