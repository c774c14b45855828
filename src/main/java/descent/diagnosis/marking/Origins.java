package descent.diagnosis.marking;

import descent.diagnosis.tracing.Value;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * Finds the lines of Java that a wrong value is built on. Which of several is at fault is left to
 * the edits, which try them.
 *
 * @param pieces the value of each piece of the rule's line, which no line of Java is at fault for
 */
record Origins(Scope scope, double[] pieces) {
  /** {@code storedAt} is 0 for a value that is never stored. */
  Set<Integer> of(Value value, int storedAt) {
    Set<Integer> lines = new HashSet<>(Set.of(storedAt));
    if (!value.operands().isEmpty() && !scope.holds(value)) {
      collect(value, new HashSet<>(), lines);
    }
    lines.remove(0);
    return lines;
  }

  private void collect(Value value, Set<Value> seen, Set<Integer> lines) {
    lines.add(value.line());
    value.operands().stream()
        .filter(operand -> !isSound(operand) && seen.add(operand))
        .forEach(operand -> collect(operand, seen, lines));
  }

  private boolean isSound(Value value) {
    return value.operands().isEmpty()
        || scope.nameOf(value) != null
        || Arrays.stream(pieces).anyMatch(piece -> Scope.same(piece, value.number()));
  }
}
