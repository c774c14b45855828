package descent.io;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** A table for the terminal. */
public final class Columns {
  /** A colour, or a hat, takes no place of its own. */
  private static final Pattern UNSEEN = Pattern.compile("\u001b\\[\\d*m|\u0302");

  private final int leftAligned;
  private final List<List<String>> rows = new ArrayList<>();

  /** The first {@code leftAligned} columns hold words, and the rest numbers. */
  public Columns(int leftAligned) {
    this.leftAligned = leftAligned;
  }

  public Columns add(String... cells) {
    return add(List.of(cells));
  }

  public Columns add(List<String> cells) {
    rows.add(cells);
    return this;
  }

  /** Returns the lines, with no line end after the last. */
  @Override
  public String toString() {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      Arrays.setAll(widths, i -> Math.max(widths[i], i < row.size() ? width(row.get(i)) : 0));
    }
    StringJoiner table = new StringJoiner("\n");
    for (List<String> row : rows) {
      StringJoiner line = new StringJoiner("  ");
      for (int i = 0; i < row.size(); i++) {
        String padding = " ".repeat(widths[i] - width(row.get(i)));
        line.add(i < leftAligned ? row.get(i) + padding : padding + row.get(i));
      }
      table.add(line.toString().stripTrailing());
    }
    return table.toString();
  }

  private static int width(String cell) {
    return UNSEEN.matcher(cell).replaceAll("").length();
  }
}
