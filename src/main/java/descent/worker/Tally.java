package descent.worker;

import descent.judging.NotWritten;
import descent.runner.CheckList;
import descent.runner.CheckListener;
import descent.runner.Failure;
import descent.runner.Status;
import descent.runner.Watchdog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestIdentifier;

/** Notes each check's result as it ends, so that a run cut short still has those before. */
final class Tally implements CheckListener {
  private static final int MESSAGE_LIMIT = 2000;

  private final CapturedOutput output;
  private final Consumer<Throwable> onRunaway;
  private final Consumer<JobResult> onProgress;
  private final Set<String> passed = new LinkedHashSet<>();
  private final List<Failure> failures = new ArrayList<>();
  private final Set<String> unlinked = new HashSet<>();
  private volatile String current = "compiles";
  private volatile long stage = Watchdog.IDLE;
  private volatile JobResult settled;

  private String printed = "";

  Tally(CapturedOutput output, Consumer<Throwable> onRunaway, Consumer<JobResult> onProgress) {
    this.output = output;
    this.onRunaway = onRunaway;
    this.onProgress = onProgress;
    output.clear();
  }

  /** Tells one check from the next, once any of the student's code can have begun. */
  long stage() {
    return stage;
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (test.getSource().orElse(null) instanceof MethodSource method) {
      begin(CheckList.nameOf(method.getMethodName()));
    }
  }

  @Override
  public void begin(String check) {
    current = check;
    output.clear();
    nextStage();
  }

  /** Notes the result of a check that no engine ran. */
  synchronized void record(String check, Optional<String> complaint, boolean withOutput) {
    current = check;
    if (!withOutput) {
      output.clear();
    }
    complaint.ifPresentOrElse(message -> failures.add(failure(message)), () -> passed.add(check));
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getThrowable().isPresent()
        || (test.getSource().orElse(null) instanceof MethodSource
            && result.getStatus() == TestExecutionResult.Status.SUCCESSFUL)) {
      end(result.getThrowable().orElse(null));
    }
  }

  @Override
  public void end(Throwable thrown) {
    if (thrown instanceof StackOverflowError) {
      onRunaway.accept(thrown);
    }
    synchronized (this) {
      printed = printed.isEmpty() ? output.excerpt() : printed;
      if (thrown instanceof LinkageError) {
        unlinked.add(current);
      }
      if (thrown != null) {
        // A check with several cases fails once, with the first of them.
        passed.remove(current);
        if (!hasFailed()) {
          failures.add(
              failure(Objects.toString(thrown.getMessage(), thrown.toString()))
                  .ofKind(NotWritten.is(thrown) ? Failure.Kind.NOT_WRITTEN : null));
        }
      } else if (!hasFailed()) {
        passed.add(current);
      }
    }
  }

  @Override
  public synchronized List<String> passed() {
    return List.copyOf(passed);
  }

  @Override
  public synchronized boolean anyFailed() {
    return !failures.isEmpty();
  }

  /** Says whether a check failed because the class is not shaped as the checks expect. */
  synchronized boolean isMisshapen() {
    return !unlinked.isEmpty();
  }

  /** Puts plain words in place of the JVM's, in each such check. */
  synchronized void explainShape(String slip) {
    failures.replaceAll(f -> unlinked.contains(f.check()) ? new Failure(f.check(), slip) : f);
  }

  synchronized JobResult finished() {
    return new JobResult(null, List.copyOf(passed), List.copyOf(failures))
        .showing(printed.isEmpty() ? output.excerpt() : printed, null);
  }

  /** Fixes the result. Whatever the code does when it is probed afterwards cannot change it. */
  void settle(JobResult result) {
    settled = result;
    nextStage();
  }

  boolean isSettled() {
    return settled != null;
  }

  /** Returns the result if the run goes no further. It has yet to be told why. */
  synchronized JobResult soFar() {
    List<Failure> all = new ArrayList<>(failures);
    all.add(0, failure(""));
    return settled != null
        ? settled
        : new JobResult(
            Status.TIMEOUT, passed.stream().filter(check -> !check.equals(current)).toList(), all);
  }

  private boolean hasFailed() {
    return failures.stream().anyMatch(failure -> failure.check().equals(current));
  }

  private void nextStage() {
    stage = System.nanoTime() & Long.MAX_VALUE;
    onProgress.accept(soFar());
  }

  private Failure failure(String message) {
    String cut =
        message.length() > MESSAGE_LIMIT ? message.substring(0, MESSAGE_LIMIT) + "…" : message;
    return new Failure(current, cut, output.excerpt(), null);
  }
}
