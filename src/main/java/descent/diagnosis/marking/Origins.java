package descent.diagnosis.marking;

import descent.diagnosis.tracing.Value;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Finds the lines of Java that a wrong value is built on. Which of several is at fault is left to
 * the edits, which try them.
 *
 * @param sound the value of each piece of the rule, and of all that a right result was made from
 */
record Origins(Scope scope, double[] sound) {
  static DoubleStream numbersIn(Value value) {
    Set<Value> seen = new LinkedHashSet<>();
    collect(value, part -> false, seen);
    return seen.stream().mapToDouble(Value::number);
  }

  /** {@code storedAt} is 0 for a value that is never stored. */
  Set<Integer> of(Value value, int storedAt) {
    Set<Value> parts = new HashSet<>();
    if (!value.operands().isEmpty() && !scope.holds(value)) {
      collect(value, this::isSound, parts);
    }
    return Stream.concat(Stream.of(storedAt), parts.stream().map(Value::line))
        .filter(line -> line > 0)
        .collect(Collectors.toSet());
  }

  private static void collect(Value value, Predicate<Value> stop, Set<Value> seen) {
    if (seen.add(value)) {
      value.operands().stream().filter(stop.negate()).forEach(part -> collect(part, stop, seen));
    }
  }

  private boolean isSound(Value value) {
    return value.operands().isEmpty()
        || scope.nameOf(value) != null
        || Arrays.stream(sound).anyMatch(piece -> Scope.same(piece, value.number()));
  }
}
