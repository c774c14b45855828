package descent.judging;

import descent.subjects.Swap;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Property;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** One run of a suite against one version: which tests passed, and the first that did not. */
final class SuiteRun implements TestExecutionListener {
  private static final int LONGEST_CALL = 240;

  private final Swap swap;
  private final Set<Method> passed = new HashSet<>();
  private long steps;
  private String failure;

  SuiteRun(Swap swap) {
    this.swap = swap;
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    steps = Fuel.used();
    Optional<Method> method =
        test.getSource()
            .filter(MethodSource.class::isInstance)
            .map(source -> ((MethodSource) source).getJavaMethod());
    Optional<String> call = swap.takeLastCall();
    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL && test.isTest()) {
      method.ifPresent(passed::add);
    } else if (result.getStatus() == TestExecutionResult.Status.FAILED && failure == null) {
      Throwable thrown = result.getThrowable().orElseThrow();
      String message = Objects.toString(thrown.getMessage(), thrown.toString());
      // A property's message has its smallest input, which its last try need not be.
      boolean example = test.getUniqueId().startsWith("[engine:junit-jupiter]");
      failure =
          method.map(Method::getName).orElse(test.getDisplayName())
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

  long steps() {
    return steps;
  }

  /** Names the tests that the engines passed over, and those that got fewer tries than asked. */
  Optional<String> idle(Class<?> suite) {
    List<Method> tests = testsIn(suite).toList();
    String remark =
        naming(
                tests.stream().filter(test -> !passed.contains(test)),
                "Skipped, and so not counted: %s. A test must not be disabled or private, a @Test must be void and not static, an inner class needs @Nested or @Group, and a @Property must have no JUnit annotation. ")
            + naming(
                tests.stream().filter(passed::contains).filter(SuiteRun::asksForTooMany),
                "Tried only " + Judge.MOST_TRIES + " times, which is the limit: %s.");
    return remark.isEmpty() ? Optional.empty() : Optional.of(remark.strip());
  }

  private static boolean asksForTooMany(Method test) {
    Property property = test.getAnnotation(Property.class);
    return property != null && property.tries() > Judge.MOST_TRIES;
  }

  private static Stream<Method> testsIn(Class<?> type) {
    return Stream.concat(
        AnnotationSupport.findAnnotatedMethods(
            type, Testable.class, HierarchyTraversalMode.TOP_DOWN)
            .stream(),
        Arrays.stream(type.getDeclaredClasses()).flatMap(SuiteRun::testsIn));
  }

  private static String naming(Stream<Method> tests, String sentence) {
    String names = tests.map(Method::getName).distinct().sorted().collect(Collectors.joining(", "));
    return names.isEmpty() ? "" : sentence.formatted(names);
  }
}
