package descent.edits;

import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/**
 * One small change to a Java file. Every line keeps its number, so that a second edit's line is
 * still that of the file as it was written.
 *
 * @param rarity from 1, for a slip that is made every day, to {@link #RAREST}
 * @param words the change itself, as an instruction
 * @param site the stretch that holds the change in a {@link Schema}, or null if none can
 */
public record Edit(Kind kind, int rarity, int line, String words, List<Splice> splices, Site site) {
  public static final int RAREST = 3;

  /** Java takes this for a space, so it can stand for a new line until the file is shown. */
  static final String BREAK = "\f";

  /** Text in place of that between two offsets. */
  public record Splice(int start, int end, String text) {}

  /** A statement or an expression that can be chosen while the code runs. */
  public record Site(int start, int end, boolean isExpression, boolean isInAMethod) {}

  /** Counts the tokens that it adds to its file, less those that it takes out. */
  public int growth(String source) {
    return splices.stream()
        .mapToInt(
            s -> Program.tokensIn(s.text) - Program.tokensIn(source.substring(s.start, s.end)))
        .sum();
  }

  public String applyTo(String source) {
    return applyTo(source, 0, source.length());
  }

  String applyTo(String source, int from, int to) {
    StringBuilder text = new StringBuilder();
    int done = from;
    for (Splice splice : splices.stream().sorted(Comparator.comparing(Splice::start)).toList()) {
      String lineEnds = source.substring(splice.start, splice.end).replaceAll("[^\r\n]", "");
      text.append(source, done, splice.start).append(splice.text).append(lineEnds);
      done = splice.end;
    }
    return text.append(source, done, to).toString();
  }

  /** Gives each statement that edits have added a line of its own. */
  public static String laidOut(String edited) {
    StringBuilder text = new StringBuilder();
    for (String line : edited.split("(?<=\n)", -1)) {
      String indent =
          line.substring(0, line.length() - StringUtils.stripStart(line, " \t").length());
      boolean hasComment = StringUtils.substringBefore(line, BREAK).contains("//");
      String lineEnd = line.endsWith("\r\n") ? "\r\n" : "\n";
      text.append(hasComment ? line : line.replace(BREAK, lineEnd + indent));
    }
    return text.toString();
  }
}
