package descent.runner;

import descent.course.Bundle;
import descent.course.Exercise;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The readings of an exercise's right answer, and of its known mistakes. They ship as numbers, so
 * diagnosis needs no solution and gives none away.
 */
public record KnownAnswers(Map<String, Reading> right, List<Mistake> mistakes) {
  private static final Map<String, KnownAnswers> LOADED = new ConcurrentHashMap<>();

  /** Holds only the readings that differ from the right answer's. */
  public record Mistake(String id, String message, Map<String, Reading> differs) {}

  public static KnownAnswers of(Exercise exercise) {
    return LOADED.computeIfAbsent(
        exercise.id(),
        id ->
            Reading.GSON.fromJson(
                Bundle.text("course/mistakes/" + id + ".json"), KnownAnswers.class));
  }

  /**
   * Names a mistake only if it explains every reading, and no other does. Readings are absent for
   * methods that are not written yet.
   */
  public Optional<Diagnosis> diagnose(Map<String, Reading> readings) {
    if (explains(Map.of(), readings)) {
      return Optional.empty();
    }
    List<Mistake> fitting = mistakes.stream().filter(m -> explains(m.differs(), readings)).toList();
    return fitting.size() == 1
        ? Optional.of(new Diagnosis(fitting.get(0).id(), fitting.get(0).message()))
        : Optional.empty();
  }

  private boolean explains(Map<String, Reading> differs, Map<String, Reading> readings) {
    return readings.entrySet().stream()
        .allMatch(
            e -> e.getValue().matches(differs.getOrDefault(e.getKey(), right.get(e.getKey()))));
  }
}
