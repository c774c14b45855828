package descent.diagnosis.mend;

import descent.diagnosis.departure.Survey;
import descent.edits.Edit;
import descent.edits.Edits;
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

/** The search for one edit that mends a file. On the way it notes those that only help. */
final class Round {
  private static final int MOST_LINES = 3;

  /**
   * How far an edit gets in the first check that fails.
   *
   * @param mended how many of the failing cases pass, counting from that one
   * @param held how many of the solution's values the code holds there
   */
  record Step(Edit edit, int mended, int calls, int held) {
    static final Comparator<Step> BY_PROGRESS =
        Comparator.comparing(Step::mended).thenComparing(Step::calls).thenComparing(Step::held);
  }

  private final Workbench bench;
  private final String source;
  private final Survey survey;
  private final Set<Integer> suspects;
  private final Survey.Outcome lead;
  private final List<Edit> edits;
  private final List<Bench.Case> order;
  private final Map<String, Long> ownSteps = new HashMap<>();
  private final List<Step> helping = new ArrayList<>();
  private final Map<Step, Survey> mending = new LinkedHashMap<>();
  private final Step unedited;

  /** {@code suspects} are lines that other evidence points to. The survey must have a failure. */
  Round(Workbench bench, String source, Survey survey, Set<Integer> suspects) {
    this.bench = bench;
    this.source = source;
    this.survey = survey;
    this.suspects = suspects;
    lead = survey.firstWrong().orElseThrow();
    edits = Edits.of(bench.analyse(source), bench.lesson(), lead.seen().lines()::get);
    Set<Bench.Case> failingFirst = new LinkedHashSet<>();
    survey.wrong().forEach(outcome -> failingFirst.add(outcome.last()));
    failingFirst.addAll(survey.cases());
    order = new ArrayList<>(failingFirst);
    survey.outcomes().stream()
        .filter(outcome -> !outcome.isEndless())
        .forEach(outcome -> ownSteps.put(outcome.check(), outcome.steps()));
    unedited = new Step(null, 0, lead.seen().calls(), lead.seen().held());
  }

  /** Tries the edits of one rarity, while more than {@code reserve} of the budget is left. */
  Optional<Mend> mend(int rarity, boolean suspected, double reserve) {
    List<Edit> some =
        edits.stream()
            .filter(edit -> edit.rarity() == rarity && suspects.contains(edit.line()) == suspected)
            .toList();
    bench.tryEach(source, some, () -> bench.isDownTo(reserve), this::test);
    // Of several, the one that brings the code nearest to the lesson is likeliest to be meant.
    List<Step> best =
        mending.keySet().stream()
            .sorted(
                Comparator.comparing((Step step) -> -step.held)
                    .thenComparing(step -> step.edit.growth(source)))
            .toList();
    if (best.isEmpty()) {
      return Optional.empty();
    }
    Edit edit = best.get(0).edit;
    boolean all = mending.get(best.get(0)).passed().size() == survey.outcomes().size();
    return Optional.of(
        new Mend(
            List.of(edit),
            edit.applyTo(source),
            all ? Mend.Reach.EVERY_CHECK : Mend.Reach.WHAT_IS_WRITTEN,
            best.stream()
                .map(step -> step.edit.line())
                .filter(line -> line != edit.line())
                .distinct()
                .sorted()
                .toList()));
  }

  /** Returns the edits that get further than the file as it is, the best on each line. */
  List<Step> helping() {
    Map<Integer, Step> byLine = new LinkedHashMap<>();
    helping.stream()
        .sorted(Step.BY_PROGRESS.reversed().thenComparing(step -> step.edit.rarity()))
        .forEach(step -> byLine.putIfAbsent(step.edit.line(), step));
    return List.copyOf(byLine.values());
  }

  private void test(Edit edit, Bench.Rig rig) {
    Survey.Outcome first = run(rig, lead.last(), true);
    int passed = first.failure() == null ? 1 : 0;
    Step step = new Step(edit, passed, first.seen().calls(), first.seen().held());
    if (passed > 0 && isRedundant(step)) {
      return;
    }
    while (passed > 0 && passed < order.size() && !run(rig, order.get(passed), false).isWrong()) {
      passed++;
    }
    int wrong = survey.wrong().size();
    if (passed == order.size()) {
      bench.confirm(edit.applyTo(source)).ifPresent(after -> mending.put(step, after));
      return;
    } else if (passed > wrong) {
      // A case that has stopped one edit is likely to stop the next.
      order.add(wrong, order.remove(passed));
    }
    Step reached = new Step(edit, Math.min(passed, wrong), step.calls, step.held);
    if (!first.isEndless() && Step.BY_PROGRESS.compare(reached, unedited) > 0) {
      helping.add(reached);
    }
  }

  private boolean isRedundant(Step step) {
    return mending.size() >= 2 * MOST_LINES
        || mending.keySet().stream()
            .anyMatch(
                other ->
                    other.edit.line() == step.edit.line()
                        && other.held >= step.held
                        && other.edit.growth(source) <= step.edit.growth(source));
  }

  private Survey.Outcome run(Bench.Rig rig, Bench.Case each, boolean watched) {
    return bench.run(rig, each, ownSteps.getOrDefault(each.check(), 0L), watched);
  }
}
