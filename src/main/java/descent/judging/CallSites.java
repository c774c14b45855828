package descent.judging;

import descent.core.Dataset;
import descent.core.Loss;
import descent.core.Objective;
import descent.subjects.Swap;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * The places at which a suite uses the code under test, and whether what it asks there changes from
 * one try of a property to the next. Code with a state has its place where it is made.
 */
final class CallSites implements TestExecutionListener {
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  /** Numbers that agree to so many parts of 1 are the same. */
  private static final double GRAIN = 1e7;

  private final Class<?> given;
  private final Set<List<String>> seen = new HashSet<>();
  private final Set<List<String>> varying = new HashSet<>();
  private final Map<List<String>, Integer> inThisTry = new HashMap<>();
  private final Map<List<String>, Integer> inEarlierTries = new HashMap<>();
  private long currentTry;

  CallSites(Class<?> given) {
    this.given = given;
  }

  boolean anyVaries() {
    return !varying.isEmpty();
  }

  boolean allVary() {
    return varying.containsAll(seen);
  }

  /** Returns the same version, which notes its calls and their results. */
  Swap.Maker noting(Swap.Maker version) {
    return settings -> {
      Object code = version.make(settings);
      List<String> made = here();
      return proxy(
          (proxy, method, arguments) -> {
            List<String> site = siteOfCall(made);
            note(site, settings, arguments);
            Object[] watched = arguments.clone();
            Arrays.setAll(
                watched, k -> watched[k] instanceof Objective j ? noting(j, site) : watched[k]);
            Object result = call(code, method, watched);
            note(site, result);
            return result;
          });
    };
  }

  private Objective noting(Objective objective, List<String> site) {
    return new Objective() {
      @Override
      public double value(double[] theta) {
        return objective.value(theta);
      }

      @Override
      public double[] gradient(double[] theta) {
        double[] gradient = objective.gradient(theta);
        note(site, gradient);
        return gradient;
      }
    };
  }

  /** Returns a version that is wrong only where the calls vary, so no fixed example catches it. */
  Swap.Maker onlyWhereTheyVary(Swap.Maker version) {
    return settings -> {
      Object wrong = version.make(settings);
      Object right = Swap.constructorOf(given).make(settings);
      List<String> made = here();
      return proxy(
          (proxy, method, arguments) ->
              call(varying.contains(siteOfCall(made)) ? wrong : right, method, arguments));
    };
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    endTry();
    inEarlierTries.clear();
  }

  private void note(List<String> site, Object... values) {
    if (currentTry != Draws.tries()) {
      endTry();
      currentTry = Draws.tries();
    }
    seen.add(site);
    inThisTry.merge(site, digest(values), (before, next) -> 31 * before + next);
  }

  private void endTry() {
    inThisTry.forEach(
        (site, digest) -> {
          if (!inEarlierTries.computeIfAbsent(site, any -> digest).equals(digest)) {
            varying.add(site);
          }
        });
    inThisTry.clear();
  }

  private static int digest(Object value) {
    if (value instanceof Object[] values) {
      return Arrays.hashCode(Arrays.stream(values).mapToInt(CallSites::digest).toArray());
    } else if (value instanceof double[] numbers) {
      return digest(Arrays.stream(numbers).boxed().toArray());
    } else if (value instanceof Dataset data) {
      return digest(new Object[] {data.x(), data.y()});
    } else if (value instanceof Number number) {
      return Double.hashCode(Math.rint(GRAIN * number.doubleValue()) + 0.0);
    }
    return value instanceof int[] rows ? Arrays.hashCode(rows) : 0;
  }

  /** A loss has no state, so each of its calls stands alone. */
  private List<String> siteOfCall(List<String> made) {
    return Loss.class.isAssignableFrom(given) ? here() : made;
  }

  /** Goes by instructions, so that the layout of the source has no part. */
  private static List<String> here() {
    return STACK.walk(
        frames ->
            frames
                .takeWhile(frame -> !frame.getClassName().startsWith("org.junit.platform."))
                .filter(frame -> frame.getDeclaringClass().getClassLoader() instanceof SuiteLoader)
                .map(
                    frame ->
                        frame.getClassName() + frame.getMethodName() + frame.getByteCodeIndex())
                .toList());
  }

  private Object proxy(InvocationHandler handler) {
    return Proxy.newProxyInstance(given.getClassLoader(), given.getInterfaces(), handler);
  }

  private static Object call(Object code, Method method, Object[] arguments) throws Throwable {
    try {
      return method.invoke(code, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
