package descent.grading.similarity;

import descent.course.Exercise;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/**
 * A file's lines, with what it shares with another file marked.
 *
 * @param cut whether the file goes on beyond what is compared
 */
public record Marked(List<Line> lines, boolean cut) {
  private static final Pattern LINE = Pattern.compile("([^\r\n]*)(?:\r\n?|\n)|([^\r\n]+)");

  public record Line(int number, List<Stretch> stretches) {}

  public record Stretch(String text, boolean shared) {}

  public static Marked of(Exercise exercise, String source, String other) {
    OwnWork work = new OwnWork(exercise);
    Set<Trait> theirs = work.in(other).stream().map(Passage::trait).collect(Collectors.toSet());
    BitSet shared = new BitSet();
    // A comment within a statement comes after it, and so decides for itself.
    work.in(source)
        .forEach(each -> shared.set(each.start(), each.end(), theirs.contains(each.trait())));
    String text = StringUtils.left(source, OwnWork.MOST_CHARACTERS);
    List<Line> lines = new ArrayList<>();
    for (MatchResult line : LINE.matcher(text).results().toList()) {
      int end = Math.max(line.end(1), line.end(2));
      List<Stretch> stretches = new ArrayList<>();
      int from = line.start();
      while (from < end) {
        int change = shared.get(from) ? shared.nextClearBit(from) : shared.nextSetBit(from);
        int to = change < 0 ? end : Math.min(end, change);
        stretches.add(new Stretch(text.substring(from, to), shared.get(from)));
        from = to;
      }
      lines.add(new Line(lines.size() + 1, stretches));
    }
    return new Marked(lines, text.length() < source.length());
  }
}
