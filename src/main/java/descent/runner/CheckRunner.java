package descent.runner;

import descent.course.Exercise;
import descent.judging.Engines;
import descent.runner.compile.TreeLoader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Runs an exercise's checks. Each run loads them anew, so JUnit would spend longer searching them
 * than they take. Examples that ask nothing of JUnit are therefore simply called.
 */
final class CheckRunner {
  private CheckRunner() {}

  static void run(Exercise exercise, Map<String, byte[]> classes, Engines engines, Tally tally) {
    try {
      Class<?> checks = new TreeLoader(classes).loadClass(exercise.checksClass());
      Optional<List<CheckList.Example>> plain = CheckList.plainExamplesOf(exercise);
      if (plain.isEmpty()) {
        String order = SourceOrder.class.getName();
        engines.run(checks, Map.of("junit.jupiter.testmethod.order.default", order), tally);
        return;
      }
      for (CheckList.Example example : plain.get()) {
        tally.begin(CheckList.nameOf(example.method()));
        tally.end(call(checks, example));
      }
      engines.runPlainProperties(checks, tally);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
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
