package descent.lab.data;

import descent.io.DataError;
import descent.io.Phrases;
import descent.io.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** What there is to say about a file. Problems are gathered, so that one run shows them all. */
@SuppressWarnings("AnnotateFormatMethod") // That annotation would be a library for two methods.
final class FileNotes {
  private static final int MOST_PROBLEMS = 30;
  private static final int MOST_LISTED = 8;

  private final List<String> notes = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();

  void note(String format, Object... parts) {
    notes.add(Text.oneLine(format.formatted(parts)));
  }

  void problem(String format, Object... parts) {
    problems.add(Text.oneLine(format.formatted(parts)));
  }

  List<String> notes() {
    return notes;
  }

  boolean hasProblems() {
    return !problems.isEmpty();
  }

  void refuseIfNeeded() {
    if (problems.size() == 1) {
      throw new DataError(problems.get(0));
    }
    if (hasProblems()) {
      List<String> shown = problems.stream().limit(MOST_PROBLEMS).toList();
      String cut = shown.size() < problems.size() ? " The first " + shown.size() + ":" : "";
      throw new DataError(
          "There are "
              + problems.size()
              + " problems."
              + cut
              + "\n  "
              + String.join("\n  ", shown));
    }
  }

  static String listed(Collection<?> items) {
    return Phrases.listed(items, MOST_LISTED, ", ");
  }

  /** Writes a name as it would be typed after an option. */
  static String argument(String name) {
    return name.matches("[\\p{L}\\w][\\p{L}\\w.]*") ? name : "'" + name.replace("'", "'\\''") + "'";
  }
}
