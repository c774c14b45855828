package descent.diagnosis.formula;

import descent.diagnosis.tracing.Tape;
import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * Matches a student's arithmetic against a rule, line by line. It compares values and never shapes,
 * so any right arrangement passes. It follows through, as a teacher does: each line is judged on
 * the student's own earlier values. Where several readings fit, the one with the least wrong is
 * taken.
 */
public final class LineMatcher {
  /** Each wrong line costs this, and one more for each symbol by which it differs. */
  static final double WRONG = 2;

  private static final double SKIPPED = 0.3;
  private static final double NEGATED = 0.7;
  private static final int MOST_STEPS = 1500;

  /** Looking for rivals is the slow part. Past this many looks, it is better to say nothing. */
  private static final int MOST_LOOKS = 250;

  /**
   * A line whose value the student's code is known to end up with.
   *
   * @param state whether it is read only after the step, when it may have been overwritten
   */
  public record Result(Value value, Form form, boolean state) {}

  private final List<Rule.Line> lines;
  private final Map<Integer, Result> results;
  private final Tape.Stretch work;
  private final double unseenState;

  private Rivals rivals;
  private double[] ideal;
  private double[] sound;

  private boolean restMustBeRight;
  private Match best;
  private double bound;
  private int steps;
  private int looks;

  /** {@code unseenState} is the cost of a piece of state that shows nowhere in the work. */
  public LineMatcher(
      List<Rule.Line> lines, Map<Integer, Result> results, Tape.Stretch work, double unseenState) {
    this.lines = lines;
    this.results = results;
    this.work = work;
    this.unseenState = unseenState;
  }

  /** Returns the best reading that costs less than {@code limit}, if there is one. */
  public Optional<Match> match(Scope given, double limit) {
    rivals =
        new Rivals(
            work, new TreeMap<>(results).values().stream().map(Result::value).toList(), given);
    ideal = new double[lines.size()];

    DoubleStream.Builder right = DoubleStream.builder();
    Scope scope = given;
    for (int index = 0; index < ideal.length; index++) {
      Expression value = lines.get(index).value();

      ideal[index] = scope.evaluate(value);
      value.parts().mapToDouble(scope::evaluate).forEach(right);
      if (results.containsKey(index)
          && Scope.same(results.get(index).value().number(), ideal[index])) {
        Origins.numbersIn(results.get(index).value()).forEach(right);
      }
      scope = scope.with(lines.get(index).target(), ideal[index], null);
    }
    sound = right.build().toArray();
    // Most answers have a cheap reading, which a low bound finds without trying the far-fetched.
    for (double tried = 0; best == null && tried < limit; ) {
      tried = Math.min(limit, tried > 60 ? limit : 2 * tried + 5);
      bound = tried;
      search(0, given, Match.CLEAN);
    }
    return Optional.ofNullable(best);
  }

  /** Counts the costly part of the search so far: looking for what stands in for a line. */
  public int looks() {
    return looks;
  }

  private void search(int index, Scope scope, Match soFar) {
    if (soFar.cost() >= bound || looks > MOST_LOOKS || (++steps > MOST_STEPS && best != null)) {
      return;
    }
    if (index == lines.size()) {
      finish(scope, soFar);
    } else if (results.containsKey(index)) {
      matchResult(index, scope, soFar);
    } else {
      matchMiddle(index, scope, soFar);
    }
  }

  private void matchResult(int index, Scope scope, Match soFar) {
    Rule.Line line = lines.get(index);
    Result result = results.get(index);
    double wanted = scope.evaluate(line.value());
    double actual = result.form().read(result.value().number());
    Scope after = scope.with(line.target(), actual, result.value());
    // A line may be right without using the student's own earlier value, which is wrong.
    if (Scope.same(actual, wanted) || Scope.same(actual, ideal[index])) {
      search(index + 1, after, soFar);
      return;
    }
    // A line that is right as it stands is not a wrong way to hold its value negated.
    boolean rightIfPlain =
        result.form() == Form.NEGATED
            && Scope.same(
                -actual,
                scope
                    .with(line.target(), -scope.evaluate(new Expression.Name(line.target())), null)
                    .evaluate(line.value()));
    if (soFar.cost() + WRONG >= bound || restMustBeRight || rightIfPlain) {
      return;
    }
    Expression yours = new Formula(scope, line.value()).of(result.value(), result.form());
    int stored = storedAt(result.value());
    search(
        index + 1,
        after,
        soFar.plus(
            Rivals.cost(yours, line) - (result.form() == Form.NEGATED ? 1.5 : 0),
            new Match.Fault(
                index, line, yours, origins(scope, line).of(result.value(), stored), false)));
    Value passing =
        result.state() && result.form() == Form.PLAIN ? find(wanted, line.value()) : null;
    if (passing != null) {
      Match.Fault kept = new Match.Fault(index, line, yours, Set.of(stored), true);
      search(index + 1, scope.with(line.target(), wanted, passing), soFar.plus(WRONG + 3, kept));
    }
  }

  private Origins origins(Scope scope, Rule.Line line) {
    DoubleStream own = line.value().parts().mapToDouble(scope::evaluate);
    return new Origins(
        scope, DoubleStream.concat(own, Arrays.stream(sound)).toArray(), work.values());
  }

  /** The student may have this line's value, have it negated, get it wrong, or do without it. */
  private void matchMiddle(int index, Scope scope, Match soFar) {
    Rule.Line line = lines.get(index);
    double wanted = scope.evaluate(line.value());
    Value found = find(wanted, line.value());
    if (found != null || wanted == 0) {
      search(index + 1, scope.with(line.target(), wanted, found), soFar);
      return;
    }
    Value negated = find(-wanted, line.value());
    Scope assumed = scope.with(line.target(), wanted, negated);
    if (negated == null && soFar.maySwitchABranch(line, lines)) {
      // Almost any value would switch a branch off, so the code must be seen to use this one.
      search(index + 1, assumed, soFar.missing(3 * WRONG, index));
    } else if (negated != null || showsLater(index, assumed)) {
      search(
          index + 1,
          assumed,
          soFar.plus(negated == null ? SKIPPED : NEGATED + (line.stored() ? unseenState : 0)));
    } else {
      search(index + 1, assumed, soFar.missing(line.stored() ? unseenState : SKIPPED, index));
    }
    if (line.stored() && line.value().symbols().anyMatch(line.target()::equals)) {
      // It may stay at 0, or simply never be brought up to date.
      search(
          index + 1,
          scope.with(line.target(), 0, null),
          soFar.missing(Math.max(unseenState, 4) + 0.1, index));
      Expression same = new Expression.Name(line.target());
      search(
          index + 1,
          scope,
          soFar.plus(1 + unseenState, new Match.Fault(index, line, same, Set.of(), false)));
    }
    if (soFar.cost() + WRONG < bound && !isBorneOut(index)) {
      tryRivals(index, scope, soFar);
    }
  }

  private void tryRivals(int index, Scope scope, Match soFar) {
    Rule.Line line = lines.get(index);
    double wanted = scope.evaluate(line.value());
    boolean outer = restMustBeRight;
    looks++;
    for (Rivals.Rival rival : rivals.at(line, scope)) {
      // A negated value is a slip only if that explains all. Otherwise it may be the student's
      // way.
      restMustBeRight = outer || Scope.same(-wanted, rival.value().number());
      Match.Fault fault =
          new Match.Fault(
              index,
              line,
              rival.formula(),
              origins(scope, line).of(rival.value(), rival.line()),
              false);
      search(
          index + 1,
          scope.with(line.target(), rival.value().number(), rival.value()),
          soFar.plus(rival.cost() + (line.stored() ? unseenState / 3 : 0), fault));
    }
    restMustBeRight = outer;
  }

  /** Says whether a later result that needs this line's value is just what the rule gives. */
  private boolean isBorneOut(int index) {
    return results.entrySet().stream()
        .filter(
            later ->
                later.getKey() > index
                    && lines
                        .get(later.getKey())
                        .value()
                        .symbols()
                        .anyMatch(lines.get(index).target()::equals))
        .anyMatch(later -> Scope.same(later.getValue().value().number(), ideal[later.getKey()]));
  }

  /** What overwrote a piece of state is best told in the names of the whole step. */
  private void finish(Scope scope, Match match) {
    List<Match.Fault> faults = new ArrayList<>();
    for (Match.Fault fault : match.faults()) {
      Result result = results.get(fault.index());
      faults.add(
          fault.overwritten()
              ? new Match.Fault(
                  fault.index(),
                  fault.rule(),
                  new Formula(scope, new Expression.Constant(0)).of(result.value(), result.form()),
                  fault.through(),
                  true)
              : fault);
    }
    best = new Match(match.cost(), faults, match.unseen());
    bound = match.cost();
  }

  /** Says whether something that later lines make of this one's value is in the work. */
  private boolean showsLater(int index, Scope scope) {
    Set<String> carriers = new HashSet<>(Set.of(lines.get(index).target()));
    for (Rule.Line later : lines.subList(index + 1, lines.size())) {
      Scope here = scope;
      if (later.value().symbols().anyMatch(carriers::contains)) {
        if (later
            .value()
            .parts()
            .filter(
                part -> !part.operands().isEmpty() && part.symbols().anyMatch(carriers::contains))
            .mapToDouble(here::evaluate)
            .anyMatch(
                number -> number != Math.rint(number) && find(number, later.value()) != null)) {
          return true;
        }
        carriers.add(later.target());
      }
      scope = scope.with(later.target(), scope.evaluate(later.value()), null);
    }
    return false;
  }

  /** A max or an abs may only repeat a value, so it is taken just where the rule has the same. */
  private Value find(double number, Expression rule) {
    Value found = null;
    for (Value value : work.values()) {
      boolean alike = value.operator() != null && rule.is(value.operator());
      if (value.origin() != Value.Origin.LITERAL
          && Scope.same(value.number(), number)
          && (found == null || alike)) {
        found = value;
      }
    }
    return found;
  }

  private int storedAt(Value value) {
    return work.stores().stream()
        .filter(store -> store.value().equals(value))
        .mapToInt(Tape.Store::line)
        .findFirst()
        .orElse(0);
  }
}
