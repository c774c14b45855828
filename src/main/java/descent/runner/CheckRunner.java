package descent.runner;

import descent.course.Exercise;
import descent.judging.Engines;
import descent.judging.Fuel;
import descent.judging.Recording;
import descent.runner.compile.TreeLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Runs an exercise's checks. Each run loads them anew, so the engines would spend longer searching
 * them than they take. Examples that ask nothing of JUnit are therefore simply called, and so are
 * properties whose inputs jqwik has drawn before.
 */
public final class CheckRunner {
  private final Map<Exercise, Recording> recordings = new HashMap<>();
  private long recordedSeed;

  /** {@code brief} says that it is enough to know that some check fails. */
  public void run(
      Exercise exercise,
      Map<String, byte[]> classes,
      long seed,
      boolean brief,
      Engines engines,
      CheckListener listener) {
    Fuel.fill(Long.MAX_VALUE);
    if (seed != recordedSeed) {
      recordings.clear();
      recordedSeed = seed;
    }
    try {
      Optional<List<CheckList.Example>> plain = CheckList.plainExamplesOf(exercise);
      if (plain.isPresent()) {
        runPlain(exercise, classes, plain.get(), brief, engines, listener);
      } else {
        String order = SourceOrder.class.getName();
        Class<?> checks = new TreeLoader(classes).loadClass(exercise.checksClass());
        engines.run(checks, Map.of("junit.jupiter.testmethod.order.default", order), listener);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  private void runPlain(
      Exercise exercise,
      Map<String, byte[]> classes,
      List<CheckList.Example> examples,
      boolean brief,
      Engines engines,
      CheckListener listener)
      throws ReflectiveOperationException {
    Class<?> checks = loadAndCall(exercise, classes, examples, listener);
    if (brief && listener.anyFailed()) {
      return;
    }
    Recording earlier = recordings.get(exercise);
    if (earlier != null && !listener.anyFailed()) {
      if (earlier.passes(
          checks, name -> listener.begin(CheckList.nameOf(name)), () -> listener.end(null))) {
        return;
      }
      // From the very start, as the replay may have left its mark on a static field.
      checks = loadAndCall(exercise, classes, examples, listener);
    }
    Optional<Recording> made = engines.runPlainProperties(checks, listener);
    boolean allPassed = listener.passed().containsAll(CheckList.of(exercise));
    // An instructor's own property may lean on jqwik while it runs.
    if (allPassed && exercise.ownChecks() == null) {
      made.ifPresent(recording -> recordings.put(exercise, recording));
    }
  }

  private static Class<?> loadAndCall(
      Exercise exercise,
      Map<String, byte[]> classes,
      List<CheckList.Example> examples,
      CheckListener listener)
      throws ReflectiveOperationException {
    Class<?> checks = new TreeLoader(classes).loadClass(exercise.checksClass());
    for (CheckList.Example example : examples) {
      listener.begin(CheckList.nameOf(example.method()));
      listener.end(call(checks, example));
    }
    return checks;
  }

  /** Returns what the example threw, in the words that it has under Maven, or null. */
  private static Throwable call(Class<?> checks, CheckList.Example example)
      throws ReflectiveOperationException {
    Object instance = null;
    try {
      Class<?> owner = checks.getClassLoader().loadClass(example.owner());
      instance = ReflectionSupport.newInstance(checks);
      ReflectionSupport.invokeMethod(owner.getDeclaredMethod(example.method()), instance);
      return null;
    } catch (OutOfMemoryError fatal) {
      throw fatal;
    } catch (Throwable thrown) {
      return instance == null ? thrown : explain(thrown);
    }
  }

  /** By name, as the checks are compiled after the tool. */
  private static Throwable explain(Throwable thrown) throws ReflectiveOperationException {
    Class<?> explainer = Class.forName("descent.checks.support.Explainer");
    return (Throwable) MethodUtils.invokeStaticMethod(explainer, "explain", thrown);
  }
}
