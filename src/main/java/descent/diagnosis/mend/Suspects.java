package descent.diagnosis.mend;

import descent.edits.Edit;
import descent.edits.Statements;
import java.util.List;
import java.util.Set;

/**
 * The statements, by number, that other evidence points to. Their edits are tried first.
 *
 * @param alone whether every other statement has been shown to be right
 */
public record Suspects(Statements statements, Set<Integer> numbers, boolean alone) {
  public static final Suspects NONE = new Suspects(new Statements(""), Set.of(), false);

  public boolean isEmpty() {
    return numbers.isEmpty();
  }

  /** A line that has been shown right gets only the everyday edits, and only as a whole mend. */
  boolean clear(Edit edit, List<Edit> earlier) {
    return alone && !include(edit, earlier) && (edit.rarity() > 1 || !earlier.isEmpty());
  }

  boolean include(Edit edit, List<Edit> earlier) {
    return !isEmpty() && numbers.contains(statements.numberOf(edit, earlier));
  }
}
