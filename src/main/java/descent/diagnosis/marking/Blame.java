package descent.diagnosis.marking;

import descent.diagnosis.tracing.Tape;
import descent.diagnosis.tracing.Value;
import descent.rules.Expression;
import descent.rules.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the line of Java at fault, when a wrong value is built up over several. Where two lines
 * could equally be, it gives 0 and names neither.
 *
 * @param vouched the values from which some right result was made
 */
record Blame(Scope scope, Pieces pieces, Set<Value> vouched, Tape.Stretch work) {
  private static final Set<Operator> SUMS = Set.of(Operator.ADD, Operator.SUBTRACT);
  private static final Set<Operator> PRODUCTS = Set.of(Operator.MULTIPLY, Operator.DIVIDE);

  /** A term of a sum or a factor of a product, and the line that brings it in. */
  private record Term(Value value, boolean inverse, int line) {}

  private record Wanted(Expression part, boolean inverse) {}

  /** A value that is merely copied is blamed on the line that stores it. */
  int lineOf(Value value, int storedAt, Expression yours, Expression rule) {
    if (!value.operands().isEmpty() && !scope.holds(value)) {
      int line = lineOf(value, rule);
      return operators(yours).equals(operators(rule)) ? orItsCall(value, line) : line;
    }
    return storedAt == value.line() && !value.operands().isEmpty() ? 0 : storedAt;
  }

  /** A helper that has the rule's form, and is static or shared, was given the wrong argument. */
  private int orItsCall(Value value, int line) {
    List<Value.Call> calls = new ArrayList<>();
    visit(
        value,
        this::isNamed,
        new HashSet<>(),
        part -> calls.add(part.line() == line ? part.call() : null));
    long sites =
        work.values().stream()
            .filter(each -> each.line() == line)
            .map(Value::call)
            .distinct()
            .count();
    return calls.stream()
        .filter(call -> call != null && (call.isStatic() || sites > 1))
        .findFirst()
        .map(Value.Call::line)
        .orElse(line);
  }

  /** Returns its operators and constants, in no order that depends on how they are arranged. */
  private static List<String> operators(Expression formula) {
    return formula
        .parts()
        .flatMap(
            part ->
                part instanceof Expression.Operation operation
                    ? Stream.of(operation.operator().name())
                    : part instanceof Expression.Constant ? Stream.of(part.text()) : null)
        .sorted()
        .toList();
  }

  /** Returns the lines that a value passes through, from the rule's names onwards. */
  Set<Integer> linesOf(Value value) {
    Set<Integer> lines = new HashSet<>();
    visit(
        value,
        part -> part.equals(value) ? part.operands().isEmpty() : isNamed(part),
        new HashSet<>(),
        part -> lines.add(part.line()));
    return lines;
  }

  /** Goes down through the value for as long as all but one of its parts are the rule's. */
  private int lineOf(Value value, Expression rule) {
    Set<Operator> family = familyOf(value, rule);
    List<Term> terms = new ArrayList<>();
    List<Wanted> wanted = new ArrayList<>();
    if (!family.isEmpty()) {
      split(new Term(value, false, value.line()), family, terms);
      flatten(rule, false, family, wanted);
    } else if (value.operator() != null && rule.is(value.operator())) {
      value.operands().forEach(operand -> terms.add(new Term(operand, false, value.line())));
      rule.operands().forEach(operand -> wanted.add(new Wanted(operand, false)));
    } else {
      return whereItStrays(List.of(new Term(value, false, value.line())), rule);
    }
    Set<Integer> spanned = terms.stream().map(Term::line).collect(Collectors.toSet());
    terms.stream()
        .map(Term::value)
        .filter(term -> term.number() == 0)
        .forEach(zero -> spanned.add(zero.line()));
    terms.removeIf(
        term -> (term.value().number() == 0 && family.equals(SUMS)) || strikeOut(term, wanted));
    if (terms.isEmpty()) {
      spanned.addAll(linesThatBuild(value));
      return only(spanned);
    }
    return lineOfLeftovers(terms, wanted, rule);
  }

  /** Takes the student's terms, and the rule's, that have found no partner. */
  private int lineOfLeftovers(List<Term> terms, List<Wanted> wanted, Expression rule) {
    Term first = terms.get(0);
    boolean oneForOne =
        terms.size() == 1 && wanted.size() == 1 && first.inverse() == wanted.get(0).inverse();
    if (oneForOne
        && (!isSound(first.value()) || isWrongRoot(first.value(), wanted.get(0).part()))) {
      return lineOf(first.value(), wanted.get(0).part());
    }
    // Another line's piece, worked out a second time, is a copy that should have been changed.
    boolean copied = oneForOne && !isNamed(first.value()) && isRepeated(first.value());
    return copied ? first.value().line() : whereItStrays(terms, rule);
  }

  private boolean isWrongRoot(Value value, Expression rule) {
    return value.operator() == Operator.SQRT
        && rule.is(Operator.SQRT)
        && !isNamed(value)
        && !pieces.isWhole(value);
  }

  private boolean isRepeated(Value value) {
    return work.values().stream()
        .anyMatch(
            other -> Scope.same(other.number(), value.number()) && other.line() != value.line());
  }

  /** Returns the line at which sound values are first put together into one that is not. */
  private int whereItStrays(List<Term> terms, Expression rule) {
    Set<Integer> lines = new HashSet<>();
    Predicate<Value> fair = part -> isSound(part) || pieces.isPartial(part);
    for (Term term : terms) {
      visit(
          term.value(),
          fair,
          new HashSet<>(),
          part -> {
            boolean first = part.operands().stream().allMatch(fair);
            if (first || rule.parts().noneMatch(piece -> piece.is(part.operator()))) {
              lines.add(part.line());
            }
            // A factor that a term lacks could have been put in on any line that builds the term.
            if (first && part.operator() != null && SUMS.contains(part.operator())) {
              visit(part, this::isSound, new HashSet<>(), built -> lines.add(built.line()));
            }
          });
    }
    if (lines.isEmpty()) {
      terms.forEach(term -> lines.add(term.line()));
      terms.forEach(
          term ->
              visit(
                  term.value(), this::isSound, new HashSet<>(), built -> lines.add(built.line())));
    }
    return only(lines);
  }

  /** Returns the lines that store a value, or an earlier part of it, as in d = a; d /= b. */
  private Set<Integer> linesThatBuild(Value value) {
    Set<String> names =
        work.stores().stream()
            .filter(store -> store.value().equals(value) && !store.name().isEmpty())
            .map(Tape.Store::name)
            .collect(Collectors.toSet());
    return work.stores().stream()
        .filter(
            store ->
                store.value().equals(value)
                    || (names.contains(store.name()) && value.operands().contains(store.value())))
        .map(Tape.Store::line)
        .collect(Collectors.toSet());
  }

  private static int only(Set<Integer> lines) {
    return lines.size() == 1 ? lines.iterator().next() : 0;
  }

  static void visit(Value value, Predicate<Value> stop, Set<Value> seen, Consumer<Value> action) {
    if (!stop.test(value) && seen.add(value)) {
      action.accept(value);
      value.operands().forEach(operand -> visit(operand, stop, seen, action));
    }
  }

  private boolean isNamed(Value value) {
    return value.operands().isEmpty() || scope.nameOf(value) != null;
  }

  /** The root or the reciprocal of a piece is often taken once, ahead of the loop. */
  private boolean isSound(Value value) {
    boolean simple =
        value.operator() == Operator.SQRT
            || value.operator() == Operator.SIGN
            || value.operator() == Operator.ABS
            || value.operator() == Operator.NEGATE
            || (value.operator() == Operator.DIVIDE && value.operands().get(0).number() == 1);
    return isNamed(value)
        || scope.hasJudged(value)
        || vouched.contains(value)
        || pieces.isWhole(value)
        || (simple && value.operands().stream().allMatch(this::isSound));
  }

  private static Set<Operator> familyOf(Value value, Expression rule) {
    for (Set<Operator> family : List.of(SUMS, PRODUCTS)) {
      boolean square = family.equals(PRODUCTS) && rule.is(Operator.POWER);
      if (value.operator() != null
          && family.contains(value.operator())
          && (square || family.stream().anyMatch(rule::is))) {
        return family;
      }
    }
    return Set.of();
  }

  private boolean strikeOut(Term term, List<Wanted> wanted) {
    for (Iterator<Wanted> each = wanted.iterator(); each.hasNext(); ) {
      Wanted part = each.next();
      if (part.inverse() == term.inverse()
          && Scope.same(scope.evaluate(part.part()), term.value().number())) {
        each.remove();
        return true;
      }
    }
    return false;
  }

  private void flatten(Term term, Set<Operator> family, List<Term> terms) {
    Value value = term.value();
    boolean sum = family.equals(SUMS);
    if (sum && value.operator() == Operator.NEGATE) {
      flatten(new Term(value.operands().get(0), !term.inverse(), value.line()), family, terms);
    } else if (!isNamed(value)
        && !scope.hasJudged(value)
        && value.operator() != null
        && family.contains(value.operator())) {
      split(term, family, terms);
    } else {
      terms.add(term);
    }
  }

  /** What is right in itself is not at fault for the use that a later line makes of it. */
  private void split(Term term, Set<Operator> family, List<Term> terms) {
    Value value = term.value();
    int line = pieces.isWhole(value) ? term.line() : value.line();
    flatten(new Term(value.operands().get(0), term.inverse(), line), family, terms);
    flatten(
        new Term(value.operands().get(1), term.inverse() ^ inverts(value.operator()), line),
        family,
        terms);
  }

  private static void flatten(
      Expression part, boolean inverse, Set<Operator> family, List<Wanted> wanted) {
    if (part instanceof Expression.Operation operation && family.contains(operation.operator())) {
      flatten(part.operands().get(0), inverse, family, wanted);
      flatten(part.operands().get(1), inverse ^ inverts(operation.operator()), family, wanted);
    } else if (family.equals(PRODUCTS)
        && part.is(Operator.POWER)
        && part.operands().get(1).equals(new Expression.Constant(2))) {
      wanted.addAll(Collections.nCopies(2, new Wanted(part.operands().get(0), inverse)));
    } else {
      wanted.add(new Wanted(part, inverse));
    }
  }

  private static boolean inverts(Operator operator) {
    return operator == Operator.SUBTRACT || operator == Operator.DIVIDE;
  }
}
