package descent.io;

import java.text.Bidi;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Keeps a user's text as text, in each place that it goes. */
public final class Text {
  private static final int WIDTH = 78;
  private static final Pattern UNPRINTABLE =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}&&[^\n\t]]");

  private static final Pattern NUMBER = Pattern.compile("\\d+");
  private static final String FIRST_STRONG_ISOLATE = Character.toString(0x2068);
  private static final String POP_ISOLATE = Character.toString(0x2069);

  private Text() {}

  /** Drops the characters that XML forbids and terminals obey. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("");
  }

  public static String oneLine(String text) {
    return printable(text.replaceAll("\\R", " "));
  }

  /** Breaks long lines at spaces for the terminal, keeping each line's own indentation. */
  public static String wrap(String text, String margin) {
    return text.lines()
        .map(
            line -> {
              String indent = margin + " ".repeat(line.length() - line.stripLeading().length());
              return line.length() + margin.length() <= WIDTH + 2
                  ? margin + line
                  : indent + hanging(line.strip(), indent.length(), indent);
            })
        .collect(Collectors.joining("\n"));
  }

  public static String sentence(String sentence) {
    return hanging(sentence, 0, "");
  }

  /** Breaks one sentence, of whose line some columns are taken, and indents its later lines. */
  public static String hanging(String sentence, int taken, String indent) {
    return WordUtils.wrap(sentence, WIDTH - taken, "\n" + indent, false);
  }

  /** Returns a name without its case and accents, and with its numbers equally long. */
  public static String sortKey(String name) {
    String plain =
        StringUtils.replaceEach(
            StringUtils.stripAccents(name).toLowerCase(Locale.ROOT),
            new String[] {"ø", "æ", "œ", "ß", "ı", "đ", ","},
            new String[] {"o", "ae", "oe", "ss", "i", "d", ""});
    return NUMBER.matcher(plain).replaceAll(number -> StringUtils.leftPad(number.group(), 20, '0'));
  }

  /** Keeps text that runs from right to left from reordering what stands beside it. */
  public static String isolated(String text) {
    return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
        ? FIRST_STRONG_ISOLATE + text + POP_ISOLATE
        : text;
  }

  /** Escapes whatever Markdown or its HTML could take for markup, a link or a mention. */
  public static String inMarkdown(String text) {
    return oneLine(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("[\\\\`*_\\[\\]|#!~$@:]", "\\\\$0");
  }

  /** Makes an indented code block, which unlike a fenced one cannot be closed from inside. */
  public static String markdownBlock(String text) {
    return printable(text).indent(4);
  }

  public static String inCell(String text) {
    return asCell(oneLine(text));
  }

  /** A spreadsheet would run a cell that begins like a formula. This keeps its lines. */
  public static String asCell(String text) {
    return text.matches("(?s)\\s*[=+\\-@].+") ? "'" + text : text;
  }

  /** Returns "[###---]", with the filled part passed through {@code paint}. */
  public static String bar(int done, int total, int width, UnaryOperator<String> paint) {
    int filled = (done * width + total - 1) / total;
    return "[" + paint.apply("#".repeat(filled)) + "-".repeat(width - filled) + "]";
  }

  /** Returns the name that is fewest edits away, preferring one that contains the word. */
  public static String nearest(String word, Collection<String> names) {
    return Collections.min(
        names,
        Comparator.comparing((String name) -> !name.contains(word))
            .thenComparing(name -> LevenshteinDistance.getDefaultInstance().apply(word, name))
            .thenComparing(name -> !word.startsWith(name))
            .thenComparing(name -> Math.abs(name.length() - word.length())));
  }
}
