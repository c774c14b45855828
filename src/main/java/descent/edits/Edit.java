package descent.edits;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

  /** Says whether all that it changes is on its own line, and stays so. */
  public boolean staysOnItsLine(String source) {
    return splices.stream()
        .allMatch(
            splice ->
                !splice.text.contains(BREAK)
                    && lineEndsIn(source, splice).isEmpty()
                    && (source.substring(0, splice.start) + ".").lines().count() == line);
  }

  /** Tells its statement from the others, in any layout. */
  public int place() {
    return site == null ? splices.get(0).start : site.start;
  }

  /**
   * Applies edits that were made one upon another, but for those at some indexes. Returns nothing
   * if one that is wanted lies within one that is not.
   */
  public static Optional<String> applyAllBut(String source, List<Edit> edits, List<Integer> left) {
    // Each character of the text so far, as it is with every edit, stands for what is wanted there.
    List<String> wanted = new ArrayList<>(source.chars().mapToObj(Character::toString).toList());
    String text = source;
    for (int k = 0; k < edits.size(); k++) {
      List<Splice> splices = new ArrayList<>(edits.get(k).splices);
      splices.sort(Comparator.comparing(Splice::start));
      for (int n = splices.size() - 1; n >= 0; n--) {
        Splice splice = splices.get(n);
        List<String> span = wanted.subList(splice.start, splice.end);
        String old = String.join("", span);
        if (!left.contains(k) && !old.equals(text.substring(splice.start, splice.end))) {
          return Optional.empty();
        }
        span.clear();
        (splice.text + lineEndsIn(text, splice))
            .chars()
            .forEach(c -> span.add(Character.toString(c)));
        if (left.contains(k)) {
          span.replaceAll(any -> "");
          wanted.set(splice.start - 1, wanted.get(splice.start - 1) + old);
        }
      }
      text = edits.get(k).applyTo(text);
    }
    return Optional.of(String.join("", wanted));
  }

  /** Returns where an offset in the edited text was before this edit. */
  int before(int offset) {
    int shift = 0;
    for (Splice splice : splices.stream().sorted(Comparator.comparing(Splice::start)).toList()) {
      if (offset - shift < splice.start + splice.text.length()) {
        return Math.min(offset - shift, splice.start);
      }
      shift += splice.text.length() - (splice.end - splice.start);
    }
    return offset - shift;
  }

  private static String lineEndsIn(String source, Splice splice) {
    return source.substring(splice.start, splice.end).replaceAll("[^\r\n]", "");
  }

  public String applyTo(String source) {
    return applyTo(source, 0, source.length());
  }

  String applyTo(String source, int from, int to) {
    StringBuilder text = new StringBuilder();
    int done = from;
    for (Splice splice : splices.stream().sorted(Comparator.comparing(Splice::start)).toList()) {
      text.append(source, done, splice.start)
          .append(splice.text)
          .append(lineEndsIn(source, splice));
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
