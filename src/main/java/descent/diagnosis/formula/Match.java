package descent.diagnosis.formula;

import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One reading of a student's work: which of their values plays each part, and what is then wrong.
 *
 * @param cost how far-fetched this reading is. The cheapest is taken
 * @param unseen the lines whose values show nowhere in the work
 */
public record Match(double cost, List<Fault> faults, List<Integer> unseen) {
  /**
   * A line of the rule that the student's code does not follow.
   *
   * @param through all the lines that the wrong value passes through
   * @param overwritten whether the line itself is right, and {@code yours} is what they then keep
   */
  public record Fault(
      int index, Rule.Line rule, Expression yours, Set<Integer> through, boolean overwritten) {

    /** Says whether the whole formula was seen. */
    public boolean isKnown() {
      return yours.parts().noneMatch(Formula.UNKNOWN::equals);
    }
  }

  public static final Match CLEAN = new Match(0, List.of(), List.of());

  public Match plus(double more) {
    return new Match(cost + more, faults, unseen);
  }

  Match plus(double more, Fault fault) {
    return new Match(
        cost + more, Stream.concat(faults.stream(), Stream.of(fault)).toList(), unseen);
  }

  /** Says whether a rule branches, and this line of it uses a wrong value that is not state. */
  boolean maySwitchABranch(Rule.Line line, List<Rule.Line> rule) {
    return faults.stream()
            .filter(fault -> !fault.rule().stored())
            .anyMatch(fault -> line.value().symbols().anyMatch(fault.rule().target()::equals))
        && anyBranches(rule);
  }

  private static boolean anyBranches(List<Rule.Line> lines) {
    return lines.stream()
        .flatMap(line -> line.value().parts())
        .anyMatch(part -> part.is(Operator.IF));
  }

  Match missing(double more, int index) {
    return new Match(
        cost + more, faults, Stream.concat(unseen.stream(), Stream.of(index)).toList());
  }
}
