package descent.diagnosis.formula;

import descent.diagnosis.tracing.Value;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * Finds the lines of Java that a wrong value is built on. Which of several is at fault is left to
 * the edits, which try them.
 *
 * @param sound the value of each piece of the rule, and of all that a right result was made from
 */
public record Origins(Scope scope, double[] sound, List<Value> work) {
  /**
   * Stands for a line that cannot be told, such as that of a constant which the compiler copied.
   */
  public static final int ELSEWHERE = 0;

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
    Set<Integer> lines =
        parts.stream().map(Value::line).collect(Collectors.toCollection(HashSet::new));
    lines.addAll(storedAt > 0 ? Set.of(storedAt) : Set.of());
    for (Value operand : parts.stream().flatMap(part -> part.operands().stream()).toList()) {
      if (isStray(operand) || isRepeated(operand)) {
        lines.add(isStray(operand) ? ELSEWHERE : operand.line());
      }
    }
    return lines;
  }

  /**
   * Another line's value, worked out a second time, may be a copy that should have been changed.
   */
  private boolean isRepeated(Value value) {
    return !value.operands().isEmpty()
        && work.stream()
            .anyMatch(
                other ->
                    other.line() != value.line() && Scope.same(other.number(), value.number()));
  }

  /** A number that the rule has no name for, nor the like of, may have been set anywhere. */
  private boolean isStray(Value value) {
    return value.operands().isEmpty()
        && scope.nameOf(value) == null
        && (value.number() == 0 || !isPiece(value));
  }

  private static void collect(Value value, Predicate<Value> stop, Set<Value> seen) {
    if (seen.add(value)) {
      value.operands().stream().filter(stop.negate()).forEach(part -> collect(part, stop, seen));
    }
  }

  private boolean isSound(Value value) {
    return value.operands().isEmpty() || scope.nameOf(value) != null || isPiece(value);
  }

  private boolean isPiece(Value value) {
    return !value.isBorrowed()
        && Arrays.stream(sound).anyMatch(piece -> Scope.same(piece, value.number()));
  }
}
