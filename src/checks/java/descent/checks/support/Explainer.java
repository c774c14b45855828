package descent.checks.support;

import descent.judging.Draws;
import descent.judging.Judge;
import descent.judging.NotWritten;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.AroundTryHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;
import net.jqwik.api.lifecycle.TryLifecycleContext;
import org.junit.jupiter.api.extension.DynamicTestInvocationContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.opentest4j.TestAbortedException;

/**
 * Seeds each property, and rewrites each failure for a student. It hooks into the test engines, so
 * Maven, IDEs and {@code kata} all show the same words.
 */
public final class Explainer
    implements TestExecutionExceptionHandler,
        InvocationInterceptor,
        AroundPropertyHook,
        AroundTryHook {
  /** The code that a student is given, and any class of checks. */
  private static final Pattern GIVEN =
      Pattern.compile("descent\\.(core|lab|rules|subjects|judging|checks)\\..*|.*\\wTest(\\$.*)?");

  private static final int LONGEST_ASSERTION = 300;
  private static final ThreadLocal<Shrinking> CURRENT = new ThreadLocal<>();

  /** Carries the failure of a case that owes nothing to its property's random input. */
  static final class FixedCaseFailure extends AssertionError {
    private static final long serialVersionUID = 1;

    FixedCaseFailure(Throwable cause) {
      super(cause);
    }
  }

  /** Returns the run's seed, which {@code -Ddescent.seed=N} sets. */
  public static long seed() {
    return Long.getLong("descent.seed", 1);
  }

  @Override
  public void handleTestExecutionException(ExtensionContext context, Throwable thrown)
      throws Throwable {
    // kata registers a second one, for classes that do not extend Checks.
    boolean second =
        this != Checks.EXPLAINER && context.getTestInstance().orElse(null) instanceof Checks;
    throw second ? thrown : explain(thrown);
  }

  @Override
  public void interceptDynamicTest(
      Invocation<Void> test, DynamicTestInvocationContext made, ExtensionContext context)
      throws Throwable {
    try {
      test.proceed();
    } catch (Throwable thrown) {
      handleTestExecutionException(context, thrown);
    }
  }

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    Draws.sow(context, seed());
    if (context.containerClass().getNestHost().getName().endsWith("Suite")) {
      PropertyAttributes asked = context.attributes();
      // jqwik's own default, which our checks do without. A false theorem often fails only at 0.
      asked.setEdgeCases(asked.edgeCases().orElse(EdgeCasesMode.MIXIN));
      asked.tries().ifPresent(tries -> asked.setTries(Math.min(tries, Judge.MOST_TRIES)));
    }
    Shrinking shrinking = new Shrinking(context.containerClass());
    CURRENT.set(shrinking);
    PropertyExecutionResult result = property.execute();
    CURRENT.remove();
    if (result.throwable().isEmpty()) {
      return result;
    }

    Throwable thrown = result.throwable().get();
    List<Object> values = result.falsifiedParameters().orElse(List.of());
    if (shrinking.wasCutShort()) {
      thrown = shrinking.failure();
      values = shrinking.input();
    }
    if (thrown instanceof FixedCaseFailure) {
      return result.mapToFailed(explain(thrown.getCause()));
    }
    return result.mapToFailed(
        explain(thrown, inputOf(context.targetMethod().getParameters(), values)));
  }

  private static String inputOf(Parameter[] parameters, List<Object> values) {
    // A seed is no smaller or clearer for having been shrunk.
    if (values.size() == 1 && parameters[0].isAnnotationPresent(Kinds.Seed.class)) {
      return "\nThat input was drawn at random (seed " + seed() + ").";
    }
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < values.size(); i++) {
      input.append(i == 0 ? "\nSmallest input found (seed " + seed() + "):" : "");
      input.append("\n  ").append(parameters[i].getName());
      input.append(": ").append(Numbers.show(values.get(i)));
    }
    return input.toString();
  }

  @Override
  public TryExecutionResult aroundTry(
      TryLifecycleContext context, TryExecutor attempt, List<Object> input) {
    if (!input.isEmpty()) {
      Draws.beginTry();
    }
    return CURRENT.get().attempt(attempt, input);
  }

  /** Says whether this is what an untouched stub throws. */
  public static boolean isTodo(Throwable thrown) {
    return NotWritten.is(thrown);
  }

  /** Rewrites what an example threw. */
  public static Throwable explain(Throwable thrown) {
    return thrown instanceof TestAbortedException ? thrown : explain(thrown, "");
  }

  private static Error explain(Throwable thrown, String input) {
    if (thrown instanceof OutOfMemoryError fatal) {
      return fatal;
    }
    // An exception that crossed threads is a copy, with the original as its cause.
    while (studentLine(thrown).isEmpty() && thrown.getCause() != null) {
      thrown = thrown.getCause();
    }
    String place = studentLine(thrown).map(line -> " at " + line).orElse("");
    Error explained;
    if (isTodo(thrown)) {
      explained = new NotWritten(place);
    } else if (thrown instanceof StackOverflowError) {
      explained = new StackOverflowError("Your code calls itself without end" + place + ".");
    } else if (thrown instanceof AssertionError && place.contains("Suite.java:")) {
      String words = String.valueOf(thrown.getMessage()).strip().replaceAll("\\s+", " ");
      explained = new AssertionError("It failed" + place + ": " + brief(words) + input);
    } else if (isFailedExpectation(thrown)) {
      // One of the checks' own parts may object while the student's code is calling it.
      String call = place.isEmpty() ? "" : "\nThat was in your call" + place + ".";
      explained = new AssertionError(String.valueOf(thrown.getMessage()).strip() + call + input);
    } else if (!place.isEmpty()) {
      explained = new AssertionError("Your code threw " + describe(thrown, place) + input);
    } else if (thrown instanceof LinkageError) {
      explained =
          new LinkageError(
              "Your class no longer has the stub's outline. Put that back:\n  "
                  + thrown.getMessage());
    } else if (thrown instanceof NullPointerException) {
      explained = new AssertionError("Your code returned null, where a result is needed." + input);
    } else {
      explained =
          new AssertionError("Using what your code returned threw " + describe(thrown, "") + input);
    }
    explained.setStackTrace(
        withinTheCheck(thrown)
            .filter(
                frame -> isStudents(frame) || frame.getClassName().matches(".*\\w(Test|Checks)"))
            .filter(frame -> frame.getClassName().startsWith("descent."))
            .limit(6)
            .toArray(StackTraceElement[]::new));
    return explained;
  }

  private static String brief(String words) {
    return words.length() > LONGEST_ASSERTION ? words.substring(0, LONGEST_ASSERTION) + "…" : words;
  }

  private static String describe(Throwable thrown, String place) {
    String detail = thrown.getMessage() == null ? "." : ":\n  " + thrown.getMessage();
    return thrown.getClass().getSimpleName() + place + detail;
  }

  private static Optional<String> studentLine(Throwable thrown) {
    return withinTheCheck(thrown)
        .filter(Explainer::isStudents)
        .findFirst()
        .map(frame -> frame.getFileName() + ":" + frame.getLineNumber());
  }

  /** Leaves out the engine that called the check, and whatever called the engine. */
  private static Stream<StackTraceElement> withinTheCheck(Throwable thrown) {
    return Arrays.stream(thrown.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().startsWith("org.junit.platform."));
  }

  /** Says whether a check has objected, and not an assertion of the student's own. */
  private static boolean isFailedExpectation(Throwable thrown) {
    return thrown instanceof AssertionError
        && withinTheCheck(thrown)
            .filter(frame -> frame.getClassName().startsWith("descent."))
            .limit(1)
            .noneMatch(Explainer::isStudents);
  }

  private static boolean isStudents(StackTraceElement frame) {
    String name = frame.getClassName();
    return name.startsWith("descent.") && !GIVEN.matcher(name).matches();
  }
}
