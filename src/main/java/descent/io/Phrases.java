package descent.io;

import java.util.Collection;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Counts, lists and quotations within a sentence. */
public final class Phrases {
  private static final int LONGEST_QUOTED = 40;

  private Phrases() {}

  /** Returns "1 row" or "2 rows". */
  public static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  /** Returns "a, b and 3 more", with so many of the items at most. */
  public static String listed(Collection<?> items, int most, String separator) {
    String first =
        items.stream().limit(most).map(String::valueOf).collect(Collectors.joining(separator));
    return items.size() > most ? first + " and " + (items.size() - most) + " more" : first;
  }

  public static String quoted(String text) {
    return "'" + StringUtils.abbreviate(text, LONGEST_QUOTED) + "'";
  }
}
