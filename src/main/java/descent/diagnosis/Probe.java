package descent.diagnosis;

import descent.core.Loss;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Looks into a wrong answer. An optimizer's probe follows from its rule. Any other exercise may
 * have one beside its checks: MseProbe beside MseTest.
 */
public interface Probe {
  /** Takes the readings that tell known mistakes apart, and then again on {@code fresh} inputs. */
  Readings read(boolean fresh);

  /** Marks the code's formulas, and judges what it does fact by fact. */
  default void examine(Examination exam) {}

  /** A probe that also has something to say of some right answers. */
  interface Remarking extends Probe {
    Optional<String> remark(Code code);
  }

  static Optional<Probe> of(Exercise exercise, ClassLoader loader) {
    try {
      Class<?> type = loader.loadClass(exercise.qualifiedName());
      if (exercise.optimizer() != null) {
        return Optional.of(
            new OptimizerProbe(
                exercise.optimizer().rule(),
                settings -> OptimizerFacts.construct(type, 2, settings)));
      }
      if (exercise.ownChecks() != null) {
        return Loss.class.isAssignableFrom(type)
            ? Optional.of(new OwnLossProbe((Loss) type.getConstructor().newInstance()))
            : Optional.empty();
      }
      Class<?> probe = loader.loadClass(exercise.checksClass().replaceFirst("Test$", "Probe"));
      return Optional.of((Probe) probe.getConstructor().newInstance());
    } catch (ReflectiveOperationException | LinkageError e) {
      // With no probe, or code that cannot even be loaded, the failures have to do.
      return Optional.empty();
    }
  }

  /** Returns both sets of readings. */
  default Map<String, Reading> readings() {
    Map<String, Reading> all = new LinkedHashMap<>(read(false).byName());
    read(true).byName().forEach((name, reading) -> all.put(name + Reading.FRESH, reading));
    return all;
  }
}
