package descent.runner;

import descent.course.Exercise;
import descent.judging.Lineup;
import java.lang.reflect.Constructor;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The versions that each suite is run against, which its class of checks lists. */
public final class Lineups {
  private static final Map<Exercise, Lineup> MADE = new ConcurrentHashMap<>();

  private Lineups() {}

  public static Lineup of(Exercise exercise) {
    return MADE.computeIfAbsent(exercise, Lineups::make);
  }

  private static Lineup make(Exercise exercise) {
    try {
      Constructor<?> checks = Class.forName(exercise.checksClass()).getDeclaredConstructor();
      checks.setAccessible(true);
      return (Lineup) checks.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
