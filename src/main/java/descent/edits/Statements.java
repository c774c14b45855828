package descent.edits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;

/** Numbers a file's statements, which are the same in any layout, as its lines are not. */
public final class Statements {
  private final String code;
  private final List<Integer> ends = new ArrayList<>();

  public Statements(String source) {
    code = Program.withoutComments(source);
    // For each open bracket, whether it is a block's. An array's braces are within a statement.
    Deque<Boolean> open = new ArrayDeque<>(List.of(true));
    char last = ' ';
    for (int k = 0; k < code.length(); k++) {
      char c = code.charAt(k);
      if (c == '(' || c == '{') {
        open.push(c == '{' && "]={,".indexOf(last) < 0);
      }
      if ("{};".indexOf(c) >= 0 && open.element()) {
        ends.add(k + 1);
      }
      if ((c == ')' || c == '}') && open.size() > 1) {
        open.pop();
      }
      last = Character.isWhitespace(c) ? last : c;
    }
  }

  /** Returns the code with each statement on the line of its number. */
  public String oneALine() {
    StringBuilder text = new StringBuilder(code.replaceAll("\\s", " "));
    for (int k = ends.size() - 1; k >= 0; k--) {
      text.insert(ends.get(k), "\n");
    }
    return text.toString();
  }

  /** Returns the number of an edit's statement. The edit was made upon the earlier ones. */
  public int numberOf(Edit edit, List<Edit> earlier) {
    Edit.Splice first = edit.splices().get(0);
    // A statement that is added goes with the one that it follows.
    int offset = first.start() - (first.text().startsWith(Edit.BREAK) ? 1 : 0);
    for (int k = earlier.size() - 1; k >= 0; k--) {
      offset = earlier.get(k).before(offset);
    }
    int found = Collections.binarySearch(ends, offset);
    return found < 0 ? -found : found + 2;
  }
}
