package descent.quiz;

import java.util.Arrays;
import java.util.List;

/** A piece of a question's text: prose, or lines whose layout matters. */
public record Paragraph(String text, boolean fixed) {
  private static final int INDENT = 4;

  public static List<Paragraph> in(String text) {
    return Arrays.stream(text.split("\n\n"))
        .map(
            piece ->
                piece.startsWith(" ".repeat(INDENT))
                    ? new Paragraph(piece.indent(-INDENT).stripTrailing(), true)
                    : new Paragraph(piece, false))
        .toList();
  }

  static String fixed(Object lines) {
    return lines.toString().indent(INDENT).stripTrailing();
  }

  static String join(String... paragraphs) {
    return String.join("\n\n", paragraphs);
  }
}
