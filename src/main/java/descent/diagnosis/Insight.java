package descent.diagnosis;

import descent.course.Exercise;
import java.util.Map;

/**
 * What can be said of a wrong answer, beyond the checks that it fails.
 *
 * @param diagnosis null unless the code behaves just like one known mistake
 * @param observation what can be seen when there is no diagnosis, or null
 */
public record Insight(Diagnosis diagnosis, String observation) {
  public static final Insight NONE = new Insight(null, null);

  public static Insight into(Exercise exercise, ClassLoader loader) {
    KnownAnswers known = KnownAnswers.of(exercise);
    Map<String, Reading> readings =
        known.right().isEmpty() ? Map.of() : Probe.take(exercise, loader);
    return known
        .diagnose(readings)
        .map(diagnosis -> new Insight(diagnosis, null))
        .orElseGet(() -> new Insight(null, Observations.of(readings, known.right()).orElse(null)));
  }
}
