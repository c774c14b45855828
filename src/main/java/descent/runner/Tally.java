package descent.runner;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Notes each check's result as it ends, so that a run cut short still has those before. */
final class Tally implements TestExecutionListener {
  private static final int MESSAGE_LIMIT = 2000;

  private final CapturedOutput output;
  private final Consumer<Throwable> onRunaway;
  private final List<String> passed = new ArrayList<>();
  private final List<Failure> failures = new ArrayList<>();
  private volatile String current = "compiles";
  private volatile long currentSince = System.nanoTime();

  Tally(CapturedOutput output, Consumer<Throwable> onRunaway) {
    this.output = output;
    this.onRunaway = onRunaway;
    output.clear();
  }

  /** Returns when the current check began, which also tells one check from the next. */
  long currentSince() {
    return currentSince;
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.getSource().orElse(null) instanceof MethodSource method) {
      current = CheckList.nameOf(method.getMethodName());
      currentSince = System.nanoTime();
      output.clear();
    }
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Throwable thrown = result.getThrowable().orElse(null);
    if (thrown instanceof StackOverflowError) {
      onRunaway.accept(thrown);
    }
    synchronized (this) {
      if (thrown != null) {
        failures.add(failure(Objects.toString(thrown.getMessage(), thrown.toString())));
      } else if (test.isTest() && result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
        passed.add(current);
      }
    }
  }

  synchronized JobResult finished() {
    return new JobResult(null, List.copyOf(passed), List.copyOf(failures));
  }

  synchronized JobResult stopped(Status status, String message) {
    List<Failure> all = new ArrayList<>(failures);
    all.add(0, failure(message));
    return new JobResult(status, List.copyOf(passed), all);
  }

  private Failure failure(String message) {
    String cut =
        message.length() > MESSAGE_LIMIT ? message.substring(0, MESSAGE_LIMIT) + "…" : message;
    return new Failure(current, cut, output.excerpt());
  }
}
