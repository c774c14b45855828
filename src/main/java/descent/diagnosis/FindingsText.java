package descent.diagnosis;

import descent.io.Text;
import java.util.List;
import java.util.StringJoiner;
import org.apache.commons.lang3.StringUtils;

/** Findings for a person, with each formula above the rule's. */
public final class FindingsText {

  private FindingsText() {}

  /** Shows at most {@code most} of them. */
  public static String of(List<Finding> findings, boolean otherLinesRight, String file, int most) {
    List<Finding> shown = findings.subList(0, Math.min(most, findings.size()));
    int margin = shown.stream().mapToInt(finding -> place(finding, file).length()).max().orElse(0);
    StringJoiner text = new StringJoiner("\n");
    String lastNote = "";
    for (Finding finding : shown) {
      String place = place(finding, file);
      if (finding.yours() != null) {
        text.add(row(place, margin, "yours", finding.yours()));
      } else {
        text.add(Text.sentence((place.isEmpty() ? "" : place + "   ") + finding.message()));
      }
      if (finding.rule() != null) {
        text.add(row("", margin, "the rule", finding.rule()));
      }
      if (finding.yours() != null
          && !finding.note().isEmpty()
          && !finding.note().equals(lastNote)) {
        lastNote = finding.note();
        text.add(Text.sentence(lastNote));
      }
    }
    if (shown.size() < findings.size()) {
      text.add("… and " + (findings.size() - shown.size()) + " more.");
    } else if (otherLinesRight) {
      text.add("The other lines follow the rule.");
    }
    return Text.printable(text.toString());
  }

  private static String place(Finding finding, String file) {
    return finding.line() == null ? "" : file + ":" + finding.line();
  }

  private static String row(String place, int margin, String label, String formula) {
    int indent = margin == 0 ? 0 : margin + 3;
    // A formula that is too long goes on under its own start.
    String wrapped = Text.hanging(formula, indent + 10, " ".repeat(indent + 12));
    return StringUtils.rightPad(place, indent) + StringUtils.rightPad(label, 10) + wrapped;
  }
}
