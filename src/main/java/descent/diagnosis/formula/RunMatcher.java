package descent.diagnosis.formula;

import descent.diagnosis.Finding;
import descent.diagnosis.tracing.Snapshot;
import descent.rules.Digits;
import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Symbols;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns one traced run of an optimizer into findings. */
final class RunMatcher {
  /** Begins the key of a finding that some state is not kept. */
  static final String NOT_KEPT = "state ";

  private static final double NO_LIMIT = Double.POSITIVE_INFINITY;
  private static final int LONGEST_FORMULA = 110;

  /**
   * A finding with no line yet, under a key that is the same on other inputs.
   *
   * @param lines those on which the slip may be
   * @param patch null unless a rule can hold their formula
   */
  record Keyed(String key, Finding finding, Set<Integer> lines, Rule.Line patch) {}

  private final Rule rule;
  private final TracedRun run;
  private final StepMatcher matcher;
  private final Map<String, Keyed> found = new LinkedHashMap<>();
  private StepMatcher.Matched main;

  RunMatcher(Rule rule, TracedRun run) {
    this.rule = rule;
    this.run = run;
    this.matcher = new StepMatcher(rule, run);
    int[] moving = IntStream.range(0, run.trial().start().length).filter(run::moves).toArray();
    int last = run.trial().start().length - 1;
    int parameter = moving.length == 0 ? last : moving[moving.length - 1];
    int t = run.steps().size() - 1;
    main = matcher.match(t, parameter, t + 1, NO_LIMIT).orElseThrow();
    rule.counter().ifPresent(counting -> matchCount(counting, t, parameter));
    // A field that is wrong even when read as a root, or that ends as another piece of state, may
    // have been that other piece all along.
    boolean farFetched =
        main.match().faults().stream()
            .anyMatch(fault -> formOf(fault) == Form.ROOT || holdsOtherState(fault));
    main.match().faults().stream()
        .filter(any -> !farFetched)
        .forEach(fault -> add(fault, t, parameter));
    matchMissingState();
    WrongStart.in(rule, run, found.values()).ifPresent(wrong -> found.put(wrong.key(), wrong));
    matchCalls(run.steps().get(t));
    if (moving.length <= last) {
      String which = run.moves(0) ? "The last parameter" : "The first parameter";
      note(
          "moves",
          moving.length == 0
              ? "The caller's θ never changes."
              : run.moves(0) && run.moves(last)
                  ? "Some parameters never move."
                  : which + " never moves.");
    }
  }

  Map<String, Keyed> findings() {
    return found;
  }

  /** Returns the symbols whose values show nowhere in the student's code. */
  Set<String> unseen() {
    return main.match().unseen().stream()
        .map(index -> matcher.lines().get(index).target())
        .collect(Collectors.toSet());
  }

  /** A line is not seen to be right if its inputs are missing, or if a fault has no line. */
  boolean follows(Rule.Line line) {
    return Stream.concat(Stream.of(line.target()), line.value().symbols())
            .noneMatch(unseen()::contains)
        && main.match().faults().stream()
            .noneMatch(fault -> fault.rule().target().equals(line.target()))
        && found.values().stream()
            .map(slip -> slip.finding().rule())
            .noneMatch(text -> text == null || text.equals(line.text()));
  }

  Map<String, String> fields() {
    Map<String, String> fields = new LinkedHashMap<>();
    rule.state().stream()
        .filter(
            symbol ->
                !main.roles()
                    .getOrDefault(symbol, StepMatcher.FORGOTTEN)
                    .equals(StepMatcher.FORGOTTEN))
        .forEach(symbol -> fields.put(symbol, main.roles().get(symbol).path(0)));
    return fields;
  }

  private void add(Match.Fault fault, int t, int parameter) {
    if (blamesAChoice(fault)) {
      return;
    }
    Rule.Line wanted = fault.rule();
    Rule.Line yours = wanted.with(fault.yours());
    Set<Integer> lines = new HashSet<>(fault.through());
    if (wanted.target().equals(StepMatcher.POINT)) {
      TracedRun.Step step = run.steps().get(t);
      lines.add(StepMatcher.callFor(step, parameter).orElseThrow().line());
      wanted = asGradient(wanted);
      yours = asGradient(yours);
    }
    String note =
        run.overwritesGradient(t) ? "You write over the gradient's array on the way." : "";
    if (!note.isEmpty() || formOf(fault) != Form.PLAIN || !fault.isKnown()) {
      lines.add(Origins.ELSEWHERE);
    }
    String key = "line " + fault.index();
    if (fault.isKnown() && yours.text().length() <= LONGEST_FORMULA) {
      String why =
          fault.overwritten()
              ? "Your "
                  + wanted.target()
                  + " is right at first, but this is what you keep for the next step."
              : note;
      Rule.Line patch = fault.overwritten() ? null : yours;
      found.putIfAbsent(
          key, new Keyed(key, Finding.formula(wanted.text(), yours.text(), why), lines, patch));
    } else if (wanted.value().symbols().noneMatch(unseen()::contains)) {
      String message =
          "Your " + wanted.target() + " is not what this line gives from your own earlier values.";
      note(key, lines, wanted.text(), message);
    } else {
      // The slip may lie in a line whose value was never seen, so no line is named.
      note(key, "Your " + wanted.target() + " is not what the rule gives from your own state.");
    }
  }

  private boolean holdsOtherState(Match.Fault fault) {
    return fault.overwritten()
        && fault.yours() instanceof Expression.Name name
        && !name.symbol().equals(fault.rule().target())
        && rule.state().contains(name.symbol());
  }

  private Form formOf(Match.Fault fault) {
    return main.roles().getOrDefault(fault.rule().target(), StepMatcher.FORGOTTEN).form();
  }

  /** A line that seems to lack a conditional's value may just have had its other side. */
  private boolean blamesAChoice(Match.Fault fault) {
    Optional<Rule.Line> choice =
        rule.lines().stream()
            .filter(
                line ->
                    line.value().is(Operator.IF)
                        && fault.rule().value().symbols().anyMatch(line.target()::equals))
            .filter(line -> fault.yours().symbols().noneMatch(line.target()::equals))
            .findFirst();
    choice.ifPresent(
        line ->
            note(
                "choice",
                "Your "
                    + line.target()
                    + " does not reach the step as the rule has it. Check its condition, and both of its sides."));
    return choice.isPresent();
  }

  private static Rule.Line asGradient(Rule.Line point) {
    return new Rule.Line(
        Symbols.GRADIENT, Rule.Kind.NAMES, Expression.of(Operator.GRADIENT, point.value()));
  }

  /** Tries reading each count that the student uses as t, whatever it has reached. */
  private void matchCount(Rule.Line counting, int t, int parameter) {
    TracedRun.Step step = run.steps().get(t);
    List<Double> counts = step.counts();
    List<Double> earlier = t == 0 ? List.of() : run.steps().get(t - 1).counts();
    for (int i = counts.size() - 1; i >= 0 && earlier.size() == counts.size(); i--) {
      double count = counts.get(i);
      Optional<StepMatcher.Matched> better =
          count == t + 1 || counts.lastIndexOf(count) > i
              ? Optional.empty()
              : matcher.match(t, parameter, count, main.match().cost() - 2.5);
      if (better.isPresent()) {
        main = better.get();

        // The counter is at fault only if it is used just as it is held.
        Set<Integer> lines =
            step.after().keySet().stream()
                .filter(
                    field ->
                        step.after().get(field).number() == count
                            || step.before().getOrDefault(field, 0.0) == count)
                .map(run.tape()::lineThatWrote)
                .filter(written -> written > 0)
                .limit(1)
                .collect(Collectors.toSet());
        String message = miscount(counting.target(), count - earlier.get(i), count - t);
        found.remove("count");
        note("count", lines, counting.text(), message);
      }
    }
  }

  private String miscount(String symbol, double rise, double first) {
    if (rise == 1) {
      return "Your %s is %s in the first step, where it should be 1."
          .formatted(symbol, Digits.of(first));
    }
    return "Your %s %s. It should go up by 1 in each call of step."
        .formatted(
            symbol,
            rise == 0
                ? "is the same in every step"
                : rise == run.trial().start().length
                    ? "goes up once for each parameter"
                    : "changes by " + Digits.of(rise) + " in each step");
  }

  private void matchMissingState() {
    boolean holdsNothingElse =
        run.steps().get(run.steps().size() - 1).after().entrySet().stream()
            .filter(
                held ->
                    run.changes(held.getKey())
                        && held.getValue().number() != Math.rint(held.getValue().number()))
            .allMatch(
                held ->
                    main.roles().values().stream()
                        .anyMatch(
                            role ->
                                Snapshot.fieldOf(role.field())
                                    .equals(Snapshot.fieldOf(held.getKey()))));
    for (int index = 0; index < matcher.lines().size(); index++) {
      Rule.Line line = matcher.lines().get(index);
      boolean forgotten = StepMatcher.FORGOTTEN.equals(main.roles().get(line.target()));
      boolean absent =
          main.match().unseen().contains(index) && rule.state().contains(line.target());
      if (forgotten || (absent && holdsNothingElse)) {
        String message = "Your code keeps no " + line.target() + " from one step to the next.";
        note(NOT_KEPT + index, Set.of(), line.text(), message);
      }
    }
  }

  private void matchCalls(TracedRun.Step step) {
    if (step.calls().isEmpty()) {
      note("calls", "You do not ask for the gradient in every step.");
    } else if (step.calls().size() >= step.from().length) {
      TracedRun.Call last = step.calls().get(step.calls().size() - 1);
      TracedRun.Call own = StepMatcher.callFor(step, 0).orElseThrow();
      if (!Scope.same(last.point().get(0).number(), own.point().get(0).number())
          || !Scope.same(
              last.point().get(last.point().size() - 1).number(),
              own.point().get(last.point().size() - 1).number())) {
        note(
            "calls",
            Set.of(last.line()),
            null,
            "You ask for the gradient at a different point for each parameter. One step uses one gradient.");
      }
    }
  }

  private void note(String key, String message) {
    note(key, Set.of(), null, message);
  }

  private void note(String key, Set<Integer> lines, String ruleLine, String message) {
    found.putIfAbsent(key, new Keyed(key, Finding.traced(ruleLine, message), lines, null));
  }
}
