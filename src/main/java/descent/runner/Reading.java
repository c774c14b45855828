package descent.runner;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.reflect.TypeToken;
import descent.course.Exercise;
import java.util.Map;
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
  /** Writes and reads readings, in which NaN is a result like any other. */
  public static final Gson GSON =
      new GsonBuilder().serializeSpecialFloatingPointValues().disableHtmlEscaping().create();

  /**
   * Probes compiled exercises in a loader of their own, so that no earlier run has left a trace.
   */
  public static Map<String, Reading> take(Exercise exercise, Map<String, byte[]> classes) {
    try {
      Class<?> probe =
          new TreeLoader(classes).loadClass("descent.checks." + exercise.chapter() + ".Probe");
      Object readings =
          probe
              .getMethod("apply", String.class)
              .invoke(probe.getConstructor().newInstance(), exercise.id());
      return GSON.fromJson(readings.toString(), new TypeToken<Map<String, Reading>>() {});
    } catch (ReflectiveOperationException | LinkageError e) {
      // Code that cannot even be probed has failures enough to show.
      return Map.of();
    }
  }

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
