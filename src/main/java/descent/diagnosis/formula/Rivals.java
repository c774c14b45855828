package descent.diagnosis.formula;

import descent.diagnosis.tracing.Tape;
import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import descent.rules.Symbols;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the student's values that look like attempts at a line whose own value is not there. */
final class Rivals {
  private static final double UNSTORED = 1.5;
  private static final double UNREADABLE = 12;
  private static final int MOST = 4;

  /** An attempt, its line of Java, its formula, and how far that is from the rule's. */
  record Rival(Value value, int line, Expression formula, double cost) {}

  private final Tape.Stretch work;
  private final Set<Value> used = new LinkedHashSet<>();
  private final List<Tape.Store> candidates = new ArrayList<>();

  /** Only what the results were made from can be an attempt. */
  Rivals(Tape.Stretch work, List<Value> results, Scope given) {
    this.work = work;
    Deque<Value> waiting = new ArrayDeque<>(results);
    while (!waiting.isEmpty()) {
      Value value = waiting.remove();
      if (used.add(value) && given.nameOf(value) == null) {
        waiting.addAll(value.operands());
      }
    }
    work.stores().stream().filter(store -> used.contains(store.value())).forEach(candidates::add);
    Set<Value> unstored = new LinkedHashSet<>(used);
    candidates.forEach(store -> unstored.remove(store.value()));
    unstored.forEach(value -> candidates.add(new Tape.Store(value, 0, false)));
  }

  static double cost(Expression yours, Rule.Line line) {
    boolean unknown = yours.parts().anyMatch(Formula.UNKNOWN::equals);
    return LineMatcher.WRONG + Formula.distance(yours, line.value()) + (unknown ? UNREADABLE : 0);
  }

  /** Returns the likeliest few. */
  List<Rival> at(Rule.Line line, Scope scope) {
    Formula formula = new Formula(scope, line.value());
    List<Rival> rivals = new ArrayList<>();
    for (Tape.Store store : candidates) {
      // A mere copy is no attempt.
      if (!store.value().operands().isEmpty() && scope.nameOf(store.value()) == null) {
        Expression yours = formula.of(store.value(), Form.PLAIN);
        double cost = cost(yours, line) + (store.line() == 0 ? UNSTORED : 0);
        if (resembles(yours, line.value(), scope)) {
          rivals.add(new Rival(store.value(), store.line(), yours, cost));
        }
      }
    }
    rivals.sort(Comparator.comparingDouble(Rival::cost));
    Set<Value> seen = new HashSet<>();
    rivals.removeIf(rival -> !seen.add(rival.value()));
    List<Rival> likeliest = new ArrayList<>(rivals.subList(0, Math.min(MOST, rivals.size())));
    uncorrected(line, scope, formula).ifPresent(likeliest::add);
    return likeliest;
  }

  /**
   * An attempt has the line's form or half of its names, and one of those that earlier lines set.
   */
  private static boolean resembles(Expression yours, Expression rule, Scope scope) {
    Set<String> wanted = rule.symbols().collect(Collectors.toSet());
    Set<String> shared = yours.symbols().filter(wanted::contains).collect(Collectors.toSet());
    boolean sameKind =
        rule instanceof Expression.Operation top
            && yours.is(top.operator())
            && !wanted.stream().allMatch(scope::isGiven);
    return (2 * shared.size() >= wanted.size() || sameKind)
        && (wanted.stream().allMatch(scope::isGiven) || !shared.stream().allMatch(scope::isGiven));
  }

  /** Code with no trace of a correction may have put m itself where m̂ belongs. */
  private Optional<Rival> uncorrected(Rule.Line line, Scope scope, Formula formula) {
    Expression raw = new Expression.Name(StringUtils.substringBefore(line.target(), Symbols.HAT));
    if (!line.target().endsWith(Symbols.HAT)
        || line.value().parts().noneMatch(raw::equals)
        || work.values().stream().anyMatch(formula::isPiece)) {
      return Optional.empty();
    }
    for (Value user : used) {
      for (Value operand : user.operands()) {
        // Dividing it by something unknown may be a correction gone wrong.
        boolean plainly =
            user.operator() != Operator.DIVIDE || user.operands().get(1).operands().isEmpty();
        if (plainly && raw.equals(scope.nameOf(operand))) {
          // A mere copy into a variable is where the correction was meant to be.
          Stream<Tape.Store> copies = candidates.stream().filter(s -> s.value().equals(operand));
          int at =
              copies
                  .skip(1)
                  .filter(Tape.Store::local)
                  .mapToInt(Tape.Store::line)
                  .max()
                  .orElse(user.line());
          return Optional.of(new Rival(operand, at, raw, LineMatcher.WRONG + 0.2));
        }
      }
    }
    return Optional.empty();
  }
}
