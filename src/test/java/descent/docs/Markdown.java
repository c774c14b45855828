package descent.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The few pieces of Markdown that the generated pages need. */
final class Markdown {
  private Markdown() {}

  static String table(List<List<String>> rows) {
    List<String> lines =
        new ArrayList<>(rows.stream().map(row -> "| " + String.join(" | ", row) + " |").toList());
    lines.add(1, "|" + "---|".repeat(rows.get(0).size()));
    return String.join("\n", lines);
  }

  static String math(List<String> alignedLines) {
    return "```math\n\\begin{aligned}\n"
        + String.join(" \\\\\n", alignedLines)
        + "\n\\end{aligned}\n```";
  }

  /** The backticks keep Markdown's own escapes away from the mathematics. */
  static String inlineMath(List<String> alignedLines) {
    return alignedLines.stream()
        .map(line -> "$`" + line.replace("&", "") + "`$")
        .collect(Collectors.joining("<br>"));
  }

  /** Returns a page with new text between its two markers of this name. */
  static String refill(String page, String name, String text) {
    String open = "<!-- " + name + " -->\n";
    String close = "\n<!-- /" + name + " -->";
    assertThat(page).contains(open, close);
    return page.substring(0, page.indexOf(open) + open.length())
        + text
        + page.substring(page.indexOf(close));
  }
}
