package descent.runner;

import descent.course.Exercise;
import descent.judging.Engines;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Runs an exercise's checks one input at a time, for experiments on many versions of an answer. */
public interface Bench {
  /** What one run of a test engine costs, in steps of {@link descent.judging.Fuel}. */
  long ENGINE_STEPS = 3_000_000;

  /**
   * An example, or one input of a property. It means the same to every version.
   *
   * @param input which of the property's inputs, or -1 for an example
   * @param overhead what running it costs beyond the answer's own steps
   */
  record Case(String check, int input, long overhead) {
    public boolean isExample() {
      return input < 0;
    }
  }

  /** One version, loaded beside the checks. */
  interface Rig {
    /** Returns the examples in order, and then the properties' inputs. */
    List<Case> cases();

    /** Returns what made the case fail, if anything did. */
    Optional<Throwable> run(Case each);
  }

  /** Takes class files by class name. */
  Rig load(Map<String, byte[]> classes);

  static Bench of(Exercise exercise, Supplier<Engines> engines, long seed) {
    return exercise.isSuite()
        ? new SuiteBench(exercise, engines, seed)
        : new ChecksBench(exercise, engines, seed);
  }

  /** Returns a bench that starts no engine, and so has only the plain examples. */
  static Bench ofExamples(Exercise exercise) {
    return new ChecksBench(exercise, null, 1);
  }

  /** Sets the seed that the checks draw their inputs from. */
  static void sow(long seed) {
    System.setProperty("descent.seed", Long.toString(seed));
  }
}
