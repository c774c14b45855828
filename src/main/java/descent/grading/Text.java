package descent.grading;

/** Keeps a student's text as text, in each place that it goes. */
final class Text {
  private Text() {}

  /** Drops the characters that XML forbids and terminals obey. */
  static String printable(String text) {
    return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\n\t]]", "");
  }

  static String oneLine(String text) {
    return printable(text.replaceAll("\\R", " "));
  }

  /** Escapes whatever Markdown or its HTML could take for markup, a link or a mention. */
  static String inMarkdown(String text) {
    return oneLine(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("[\\\\`*_\\[\\]|#!~$@:]", "\\\\$0");
  }

  /** Makes an indented code block, which unlike a fenced one cannot be closed from inside. */
  static String markdownBlock(String text) {
    return printable(text).indent(4);
  }

  /** A spreadsheet would run a cell that begins like a formula. */
  static String inCell(String text) {
    String line = oneLine(text);
    return line.matches("\\s*[=+\\-@].*") ? "'" + line : line;
  }
}
