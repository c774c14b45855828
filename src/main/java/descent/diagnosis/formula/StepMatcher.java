package descent.diagnosis.formula;

import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Symbols;
import descent.rules.Trial;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Matches one parameter's step, and works out which of the student's fields is which state. */
final class StepMatcher {
  /** The name for the point at which the gradient is taken, whose line stands in for g's. */
  static final String POINT = Scope.UNNAMED;

  /** The role of state that starts again in every step. */
  static final Role FORGOTTEN = new Role("", Form.PLAIN);

  private static final double FORGETS = 3;
  private static final double NO_FIELD = 0.2;
  private static final double OTHER_FORM = 2;
  private static final int MOST_CASTS = 400;

  /** A count and not a time, so that the findings are the same on any machine. */
  private static final int MOST_LOOKS = 700;

  /** The field that holds a piece of state. */
  record Role(String field, Form form) {
    String path(int parameter) {
      return field.replace("[j]", "[" + parameter + "]");
    }
  }

  /** A match, and the roles under which it was found. */
  record Matched(Match match, Map<String, Role> roles) {}

  private final Rule rule;
  private final TracedRun run;
  private final Optional<String> counter;
  private final List<Rule.Line> lines = new ArrayList<>();
  private int looks;

  StepMatcher(Rule rule, TracedRun run) {
    this.rule = rule;
    this.run = run;
    this.counter = rule.counter().map(Rule.Line::target);
    for (Rule.Line line : rule.lines()) {
      if (line.value().is(Operator.GRADIENT)) {
        lines.add(new Rule.Line(POINT, Rule.Kind.NAMES, line.value().operands().get(0)));
      } else if (!counter.equals(Optional.of(line.target()))) {
        lines.add(line);
      }
    }
    if (lines.stream().noneMatch(line -> line.target().equals(POINT))) {
      lines.add(0, new Rule.Line(POINT, Rule.Kind.NAMES, new Expression.Name(Symbols.THETA)));
    }
  }

  List<Rule.Line> lines() {
    return lines;
  }

  /** Tries each way of casting the student's fields. {@code count} is what t is taken to be. */
  Optional<Matched> match(int t, int parameter, double count, double limit) {
    List<String> fields = run.fields(run.steps().get(t), parameter);
    List<Map<String, Role>> casts = List.of(Map.of());
    for (String symbol : rule.state()) {
      if (!counter.equals(Optional.of(symbol))) {
        casts =
            casts.stream()
                .flatMap(cast -> extended(cast, symbol, fields))
                .limit(MOST_CASTS)
                .toList();
      }
    }
    // A wrong cast can be searched at great length, so all are first tried for a cheap reading.
    Matched best = null;
    for (double bound :
        DoubleStream.of(8, 20, limit).map(cost -> Math.min(cost, limit)).distinct().toArray()) {
      for (Map<String, Role> cast : casts) {
        best =
            match(t, parameter, count, best == null ? bound : best.match().cost(), cast)
                .orElse(best);
      }
      if (best != null) {
        break;
      }
    }
    return Optional.ofNullable(best);
  }

  private Optional<Matched> match(
      int t, int parameter, double count, double limit, Map<String, Role> roles) {
    TracedRun.Step step = run.steps().get(t);
    Map<Integer, LineMatcher.Result> results = new HashMap<>();
    Scope scope = given(t, parameter, count);
    double cost = 0;
    for (String symbol : rule.state()) {
      Role role = roles.get(symbol);
      double start = scope.evaluate(rule.startOf(symbol));
      if (role != null && step.after().containsKey(role.path(parameter))) {
        double held = role.form().read(step.before().getOrDefault(role.path(parameter), 0.0));
        // Code may set its start within the first step, so the field does not show it yet.
        scope = scope.with(symbol, t == 0 && start != 0 ? start : held, null);
        results.put(
            lastLine(symbol),
            new LineMatcher.Result(step.after().get(role.path(parameter)), role.form(), true));
        scope = withOthers(scope, symbol, role, step, parameter);
        cost += role.form() == Form.PLAIN ? 0 : OTHER_FORM;
      } else if (FORGOTTEN.equals(role)) {
        scope = scope.with(symbol, start, null);
        cost += FORGETS;
      } else if (!counter.equals(Optional.of(symbol))) {
        scope = scope.with(symbol, t == 0 ? start : stateBefore(t, parameter, symbol), null);
        cost += NO_FIELD;
      }
    }
    if (run.moves(parameter)) {
      results.put(
          lastLine(Symbols.THETA),
          new LineMatcher.Result(step.to().get(parameter), Form.PLAIN, false));
    }
    callFor(step, parameter)
        .ifPresent(
            call ->
                results.put(
                    lastLine(POINT),
                    new LineMatcher.Result(call.point().get(parameter), Form.PLAIN, false)));
    // State that is not found is a small thing only if the student has no field to spare for it.
    boolean spare =
        run.fields(step, parameter).size()
            > roles.values().stream().filter(role -> !FORGOTTEN.equals(role)).count();
    double extra = cost;
    LineMatcher matcher = new LineMatcher(lines, results, step.work(), spare ? 20 : 4);
    Optional<Match> found = matcher.match(scope, limit - extra);
    looks += matcher.looks();
    if (looks > MOST_LOOKS) {
      throw new IllegalStateException("The code is too far from the rule to be marked by line.");
    }
    return found.map(match -> new Matched(match.plus(extra), roles));
  }

  /** A student who asks again for each parameter uses that parameter's own answer. */
  static Optional<TracedRun.Call> callFor(TracedRun.Step step, int parameter) {
    int count = step.calls().size();
    return count == 0
        ? Optional.empty()
        : Optional.of(
            step.calls()
                .get(
                    count < step.from().length
                        ? count - 1
                        : count - step.from().length + parameter));
  }

  /** Names the other parameters' state, which a wrong index reaches. */
  private static Scope withOthers(
      Scope scope, String symbol, Role role, TracedRun.Step step, int parameter) {
    double own = step.after().get(role.path(parameter)).number();
    for (int j = 0; j < step.from().length && role.field().contains("[j]"); j++) {
      Value theirs = step.after().get(role.path(j));
      scope =
          theirs == null || Scope.same(theirs.number(), own)
              ? scope
              : scope.withGiven(symbol + "[" + j + "]", theirs.number());
    }
    return scope;
  }

  private Scope given(int t, int parameter, double count) {
    Trial trial = run.trial();
    Scope scope =
        Scope.EMPTY
            .withGiven("dimension", trial.start().length)
            .withGiven(Symbols.THETA, run.steps().get(t).from()[parameter])
            .withGiven(Symbols.GRADIENT, trial.slopes()[t][parameter])
            .withGiven(Symbols.RATE, trial.rates()[t]);
    for (int k = 0; k < trial.settings().length; k++) {
      scope = scope.withGiven(rule.settings().get(k).symbol(), trial.settings()[k]);
    }
    return counter.isPresent() ? scope.withGiven(counter.get(), count) : scope;
  }

  /** Returns the rule's own state before a step. */
  private double stateBefore(int t, int parameter, String symbol) {
    Trial trial = run.trial();
    Run right = new Run(rule, 1, trial.settings());
    for (int earlier = 0; earlier < t; earlier++) {
      double[] slope = {trial.slopes()[earlier][parameter]};
      right.step(
          new double[] {run.steps().get(earlier).from()[parameter]},
          at -> slope,
          trial.rates()[earlier]);
    }
    return right.get(symbol, 0);
  }

  private Stream<Map<String, Role>> extended(
      Map<String, Role> cast, String symbol, List<String> fields) {
    List<Map<String, Role>> casts = new ArrayList<>();
    for (Form form : List.of(Form.PLAIN, otherForm(symbol))) {
      for (String field : fields) {
        if (cast.values().stream().noneMatch(role -> role.field().equals(field))) {
          Map<String, Role> more = new HashMap<>(cast);
          more.put(symbol, new Role(field, form));
          casts.add(more);
        }
      }
    }
    casts.add(cast);
    if (fields.size() <= cast.size()) {
      Map<String, Role> more = new HashMap<>(cast);
      more.put(symbol, FORGOTTEN);
      casts.add(more);
    }
    return casts.stream();
  }

  private Form otherForm(String symbol) {
    Expression update = lines.get(lastLine(symbol)).value();
    if (update
        .parts()
        .anyMatch(
            part -> part.is(Operator.POWER) || part.is(Operator.ABS) || part.is(Operator.MAX))) {
      return Form.ROOT;
    }
    return update.symbols().anyMatch(Symbols.GRADIENT::equals) ? Form.NEGATED : Form.COMPLEMENT;
  }

  private int lastLine(String symbol) {
    return lines.stream().map(Rule.Line::target).toList().lastIndexOf(symbol);
  }
}
