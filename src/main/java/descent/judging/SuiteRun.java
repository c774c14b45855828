package descent.judging;

import descent.subjects.Swap;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** One run of a suite against one version: which tests passed, and the first that did not. */
final class SuiteRun implements TestExecutionListener {
  private static final int LONGEST_CALL = 240;

  private final Swap swap;
  private final Set<String> passed = new HashSet<>();
  private String failure;

  SuiteRun(Swap swap) {
    this.swap = swap;
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Optional<String> method =
        test.getSource()
            .filter(MethodSource.class::isInstance)
            .map(source -> ((MethodSource) source).getMethodName());
    Optional<String> call = swap.takeLastCall();
    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL && test.isTest()) {
      method.ifPresent(passed::add);
    } else if (result.getStatus() == TestExecutionResult.Status.FAILED && failure == null) {
      Throwable thrown = result.getThrowable().orElseThrow();
      String message = Objects.toString(thrown.getMessage(), thrown.toString());
      // A property's message has its smallest input, which its last try need not be.
      boolean example = test.getUniqueId().startsWith("[engine:junit-jupiter]");
      failure =
          method.orElse(test.getDisplayName())
              + "\n"
              + message
              + call.filter(any -> example).map(SuiteRun::lastCall).orElse("");
    }
  }

  private static String lastCall(String call) {
    return "\nIts last call: "
        + (call.length() > LONGEST_CALL ? call.substring(0, LONGEST_CALL) + "…" : call);
  }

  /** Returns the test's name, and on the next lines why it failed. */
  Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  boolean isEmpty() {
    return passed.isEmpty();
  }

  long calls() {
    return swap.calls();
  }

  /** Names the methods that are marked as tests, but which the engines passed over. */
  Optional<String> idle(Class<?> suite) {
    String names =
        Arrays.stream(suite.getDeclaredMethods())
            .filter(method -> AnnotationSupport.isAnnotated(method, Testable.class))
            .map(Method::getName)
            .filter(name -> !passed.contains(name))
            .sorted()
            .collect(Collectors.joining(", "));
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Skipped, and so not counted: "
                + names
                + ". A test must not be disabled or private, a @Test must be void and not static, and a @Property must have no JUnit annotation.");
  }
}
