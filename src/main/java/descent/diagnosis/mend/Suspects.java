package descent.diagnosis.mend;

import descent.edits.Edit;
import descent.edits.Statements;
import java.util.List;
import java.util.Set;

/** The statements, by number, that other evidence points to. Their edits are tried first. */
public record Suspects(Statements statements, Set<Integer> numbers) {
  public static final Suspects NONE = new Suspects(new Statements(""), Set.of());

  public boolean isEmpty() {
    return numbers.isEmpty();
  }

  boolean include(Edit edit, List<Edit> earlier) {
    return !isEmpty() && numbers.contains(statements.numberOf(edit, earlier));
  }
}
