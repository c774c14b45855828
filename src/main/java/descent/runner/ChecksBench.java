package descent.runner;

import descent.course.Exercise;
import descent.judging.Engines;
import descent.judging.Recording;
import descent.runner.compile.TreeLoader;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.ClassUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.opentest4j.TestAbortedException;

/** Calls plain checks directly. Any others are left to the engines, and make up one case. */
final class ChecksBench implements Bench {
  private static final long EXAMPLE_STEPS = 60_000;
  private static final long INPUT_STEPS = 10_000;

  private final Exercise exercise;
  private final Supplier<Engines> engines;
  private final long seed;
  private final Map<String, Recording.Calls> calls = new HashMap<>();
  private final List<Case> cases = new ArrayList<>();

  /** With null for the engines, it has only the examples. */
  ChecksBench(Exercise exercise, Supplier<Engines> engines, long seed) {
    this.exercise = exercise;
    this.engines = engines;
    this.seed = seed;
  }

  @Override
  public Rig load(Map<String, byte[]> classes) {
    Class<?> checks;
    try {
      checks = new TreeLoader(classes).loadClass(exercise.checksClass());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
    Map<String, Method> methods = new HashMap<>();
    return new Rig() {
      @Override
      public List<Case> cases() {
        if (cases.isEmpty()) {
          list(checks);
        }
        return cases;
      }

      @Override
      public Optional<Throwable> run(Case each) {
        Bench.sow(seed);
        try {
          return calls.containsKey(each.check()) ? call(checks, methods, each) : byEngines(checks);
        } catch (TestAbortedException skipped) {
          return Optional.empty();
        } catch (Throwable thrown) {
          return Optional.of(ExceptionUtils.getRootCause(thrown));
        }
      }
    };
  }

  private void list(Class<?> checks) {
    Optional<List<CheckList.Example>> examples = CheckList.plainExamplesOf(exercise);
    for (CheckList.Example example : examples.orElse(List.of())) {
      String name = CheckList.nameOf(example.method());
      calls.put(name, new Recording.Calls(example.owner(), example.method(), List.of(), List.of()));
      cases.add(new Case(name, -1, EXAMPLE_STEPS));
    }
    if (engines == null) {
      return;
    }
    Bench.sow(seed);
    Optional<Recording> drawn = examples.flatMap(plain -> engines.get().drawInputs(checks));
    for (Recording.Calls property : drawn.map(Recording::properties).orElse(List.of())) {
      String name = CheckList.nameOf(property.name());
      calls.put(name, property);
      for (int input = 0; input < property.inputs().size(); input++) {
        cases.add(new Case(name, input, INPUT_STEPS));
      }
    }
    if (drawn.isEmpty()) {
      cases.add(new Case(ClassUtils.getShortClassName(checks), 0, ENGINE_STEPS / 2));
    }
  }

  private Optional<Throwable> call(Class<?> checks, Map<String, Method> methods, Case each)
      throws ReflectiveOperationException {
    Recording.Calls check = calls.get(each.check());
    if (!methods.containsKey(each.check())) {
      methods.put(each.check(), check.methodIn(checks));
    }
    Object[] input = each.isExample() ? new Object[0] : check.inputs().get(each.input());
    Object instance = ReflectionSupport.newInstance(checks);
    ReflectionSupport.invokeMethod(methods.get(each.check()), instance, input);
    return Optional.empty();
  }

  private Optional<Throwable> byEngines(Class<?> checks) {
    List<Throwable> failures = new ArrayList<>();
    TestExecutionListener listener =
        new TestExecutionListener() {
          @Override
          public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
              result.getThrowable().ifPresent(failures::add);
            }
          }
        };
    engines.get().run(checks, Map.of("jqwik.shrinking.default", "OFF"), listener);
    return failures.stream().findFirst();
  }
}
