package descent.diagnosis;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.stream.IntStream;

/**
 * What an answer did on one of a probe's fixed inputs.
 *
 * @param width for an optimizer, the parameters in each step; otherwise 0
 * @param within for a measured frequency, its margin of error; otherwise 0
 * @param facts whether the values are counts and yes-or-no answers, rather than results
 * @param threw the exception's class, or empty
 */
public record Reading(double[] values, int width, double within, boolean facts, String threw) {
  /** Ends the name of a reading that repeats another on fresh inputs. */
  static final String FRESH = ", again";

  /** Writes and reads readings, in which NaN is a result like any other. */
  public static final Gson GSON =
      new GsonBuilder().serializeSpecialFloatingPointValues().disableHtmlEscaping().create();

  public boolean matches(Reading other) {
    return threw.equals(other.threw)
        && values.length == other.values.length
        && IntStream.range(0, values.length).allMatch(i -> matchesAt(i, other));
  }

  boolean matchesAt(int index, Reading other) {
    double mine = values[index];
    double theirs = other.values[index];
    boolean finite = Double.isFinite(mine) && Double.isFinite(theirs);
    return finite
        ? Math.abs(mine - theirs) <= within + 1e-9 * Math.abs(theirs) + 1e-14
        : Double.compare(mine, theirs) == 0;
  }
}
