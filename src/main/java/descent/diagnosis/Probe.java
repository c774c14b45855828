package descent.diagnosis;

import descent.course.Exercise;
import descent.course.OptimizerFacts;
import java.util.Map;

/**
 * Takes the readings by which an exercise's mistakes are told apart. An optimizer's probe follows
 * from its rule. Any other exercise may have one beside its checks: MseProbe beside MseTest.
 */
public interface Probe {
  Readings read();

  /** Probes the exercise's class in a loader of its own, where no earlier run has left a trace. */
  static Map<String, Reading> take(Exercise exercise, ClassLoader loader) {
    try {
      if (exercise.optimizer() != null) {
        Class<?> type = loader.loadClass(exercise.qualifiedName());
        return new OptimizerProbe(
                exercise.optimizer().rule(),
                settings -> OptimizerFacts.construct(type, 2, settings))
            .read()
            .byName();
      }
      Class<?> probe = loader.loadClass(exercise.checksClass().replaceFirst("Test$", "Probe"));
      return ((Probe) probe.getConstructor().newInstance()).read().byName();
    } catch (ReflectiveOperationException | LinkageError | ClassCastException e) {
      // With no probe, or code that cannot even be probed, the failures have to do.
      return Map.of();
    }
  }
}
