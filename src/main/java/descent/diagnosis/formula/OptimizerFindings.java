package descent.diagnosis.formula;

import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Finding;
import descent.diagnosis.Mistake;
import descent.diagnosis.known.KnownAnswers;
import descent.rules.Rule;
import descent.rules.RuleError;
import descent.rules.Trial;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What is wrong with an optimizer, line by line. Each finding has been made twice, on two sets of
 * inputs with no number in common.
 *
 * @param suspects each finding, with the lines on which its slip may be
 * @param theirs the rule that their code follows, if that has been shown on further inputs
 * @param unseen the symbols whose values show nowhere in their code
 * @param slips what the rule is patched with to give {@code theirs}
 * @param followed the rule's lines that are seen to be right, given their own earlier values
 * @param fields where they keep each piece of state, as a {@link Snapshot}'s path for parameter 0
 */
public record OptimizerFindings(
    Map<Finding, Set<Integer>> suspects,
    Optional<Rule> theirs,
    Set<String> unseen,
    List<RunMatcher.Keyed> slips,
    List<Rule.Line> followed,
    Map<String, String> fields) {

  /** Is absent for code that throws, or is too large to trace. */
  public static Optional<OptimizerFindings> of(Exercise exercise, Code code) {
    return Code.attempt(() -> trace(exercise, code));
  }

  private static OptimizerFindings trace(Exercise exercise, Code code) {
    Rule rule = exercise.optimizer().rule();
    Class<?> plain = Code.classOf(exercise, code.plain());
    List<RunMatcher> runs = new ArrayList<>();
    for (Trial inputs : Trials.toTrace(rule, plain)) {
      runs.add(
          new RunMatcher(rule, TracedRun.of(Code.classOf(exercise, code.traced()), rule, inputs)));
    }
    Optional<Rule> theirs =
        patched(rule, confirmed(runs)).filter(found -> Trials.reproduces(found, plain));

    Map<Finding, Set<Integer>> findings = new LinkedHashMap<>();
    List<RunMatcher.Keyed> confirmed = confirmed(runs);
    for (RunMatcher.Keyed slip : confirmed) {
      Optional<Mistake> alone =
          confirmed.size() == 1 || confirmed.stream().anyMatch(other -> trade(slip, other))
              ? Optional.empty()
              : patched(rule, List.of(slip)).flatMap(KnownAnswers.of(exercise)::diagnose);
      findings.put(alone.map(slip.finding()::alone).orElse(slip.finding()), slip.lines());
    }
    List<Rule.Line> followed =
        rule.lines().stream()
            .filter(line -> runs.stream().allMatch(run -> run.follows(line)))
            .toList();
    return new OptimizerFindings(
        findings, theirs, runs.get(0).unseen(), confirmed, followed, runs.get(0).fields());
  }

  /** Says whether each finding tells just what the code does, and not only that a line is wrong. */
  public boolean isSpecific() {
    return !slips.isEmpty()
        && slips.stream()
            .allMatch(slip -> slip.finding().yours() != null || slip.key().matches("count|calls"));
  }

  /** Says whether the code has all of the rule's parts, and no sign of a further slip. */
  public boolean isComplete() {
    boolean untestable = slips.stream().anyMatch(slip -> slip.patch() == null);
    return !lacksState() && (theirs.isPresent() || (untestable && unseen.isEmpty()));
  }

  /** Returns every line on which a slip may be. */
  public Set<Integer> lines() {
    return suspects.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
  }

  /** Says whether the findings account for all that the code does, each on a line of its own. */
  public boolean clearsOtherLines() {
    return theirs.isPresent()
        && unseen.isEmpty()
        && !slips.isEmpty()
        && suspects.values().stream()
            .allMatch(own -> own.size() == 1 && !own.contains(Origins.ELSEWHERE));
  }

  public boolean lacksState() {
    return slips.stream().anyMatch(slip -> slip.key().startsWith(RunMatcher.NOT_KEPT));
  }

  /** Returns the rule with only these of the findings' formulas in it. */
  public Optional<Rule> ruleWith(Exercise exercise, List<Finding> some) {
    List<RunMatcher.Keyed> chosen =
        slips.stream()
            .filter(slip -> slip.finding().yours() != null)
            .filter(
                slip -> some.stream().map(Finding::yours).toList().contains(slip.finding().yours()))
            .toList();
    return chosen.size() == some.size()
        ? patched(exercise.optimizer().rule(), chosen)
        : Optional.empty();
  }

  /**
   * Returns the findings that an experiment bears out. A formula is told if the rule does all that
   * their code does with it, if a field is seen to keep it, or if an edit of its lines helps. It
   * gets a line if it is made wholly on one, or a mend is on one of its own.
   *
   * @param mended the lines of a mend, which leaves no slip on any other. Or none
   * @param helped the lines at which an edit brings the code nearer to the rule
   */
  public List<Finding> borneOut(List<Integer> mended, Set<Integer> helped) {
    List<Finding> told = new ArrayList<>();
    suspects.forEach(
        (finding, own) -> {
          List<Integer> tried =
              own.stream()
                  .filter(mended.isEmpty() ? helped::contains : mended::contains)
                  .sorted()
                  .toList();
          Optional<Integer> only =
              own.stream().filter(line -> own.size() == 1 && line != Origins.ELSEWHERE).findAny();
          boolean ofState =
              only.isPresent() && String.valueOf(finding.rule()).matches("[^θ]+ ← .*");
          boolean seen = finding.yours() == null || ofState || !tried.isEmpty();
          if (!mended.isEmpty() && !tried.isEmpty()) {
            told.add(finding.at(tried.get(0)));
          } else if (theirs.isPresent() || (seen && mended.isEmpty())) {
            told.add(finding.at(only.filter(any -> mended.isEmpty()).orElse(null)));
          }
        });
    return told;
  }

  /**
   * Keeps what both runs found. A formula that they give differently is left out of its finding.
   */
  private static List<RunMatcher.Keyed> confirmed(List<RunMatcher> runs) {
    List<RunMatcher.Keyed> confirmed = new ArrayList<>();
    for (RunMatcher.Keyed first : runs.get(0).findings().values()) {
      RunMatcher.Keyed second = runs.get(1).findings().get(first.key());
      Finding finding = first.finding();
      if (second == null) {
        continue;
      }
      if (Objects.equals(finding.yours(), second.finding().yours())
          && (finding.yours() != null || finding.equals(second.finding()))) {
        Set<Integer> lines = new HashSet<>(first.lines());
        lines.addAll(second.lines());
        confirmed.add(new RunMatcher.Keyed(first.key(), finding, lines, first.patch()));
      } else if (finding.rule() != null) {
        String message = "Your code does not follow this line of the rule.";
        confirmed.add(
            new RunMatcher.Keyed(
                first.key(), Finding.traced(finding.rule(), message), Set.of(), null));
      }
    }
    return confirmed;
  }

  /** A symbol that has moved from one line to another makes neither slip what it is alone. */
  private static boolean trade(RunMatcher.Keyed one, RunMatcher.Keyed other) {
    return one.patch() != null && other.patch() != null && (gains(one, other) || gains(other, one));
  }

  private static boolean gains(RunMatcher.Keyed taker, RunMatcher.Keyed giver) {
    return taker
        .patch()
        .value()
        .symbols()
        .anyMatch(
            symbol ->
                !uses(taker.finding().rule(), symbol)
                    && uses(giver.finding().rule(), symbol)
                    && giver.patch().value().symbols().noneMatch(symbol::equals));
  }

  private static boolean uses(String line, String symbol) {
    return line != null && Rule.linesOf(line).get(0).value().symbols().anyMatch(symbol::equals);
  }

  /** Puts the student's formulas into the rule, if they are all ones that a rule can hold. */
  static Optional<Rule> patched(Rule rule, List<RunMatcher.Keyed> slips) {
    List<String> lines = new ArrayList<>(rule.text());
    for (RunMatcher.Keyed slip : slips) {
      if (slip.patch() == null) {
        return Optional.empty();
      }
      int index = lines.indexOf(slip.finding().rule());
      if (index < 0) {
        lines.add(0, slip.patch().text());
      } else {
        lines.set(index, slip.patch().text());
      }
    }
    try {
      return Optional.of(Rule.parse(String.join("\n", lines), rule.settings()));
    } catch (RuleError e) {
      // It names something outside the rule, such as another parameter's gradient.
      return Optional.empty();
    }
  }
}
