package descent.judging;

import descent.subjects.Swap;
import java.util.LinkedHashSet;
import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/** Runs a suite on a chosen seed, to see what each test does on its own. It counts the work. */
final class Reruns {
  // Each of these takes about as long as one try.
  private static final int CALLS_TO_A_TRY = 30;
  private static final int STEPS_TO_A_TRY = 3000;
  private static final int TRIES_TO_A_TEST = 10;

  private final Judge judge;
  private final Allowance limits;
  private long work;

  Reruns(Judge judge, Allowance limits) {
    this.judge = judge;
    this.limits = limits;
  }

  /** Returns what the runs so far have cost, in tries. */
  long work() {
    return work;
  }

  Set<TestId> failing(Swap.Maker version, Draws.Seed seed) {
    return failing(version, seed, new TestExecutionListener() {});
  }

  Set<TestId> failing(Swap.Maker version, Draws.Seed seed, TestExecutionListener onlooker) {
    long before = Draws.tries();
    Run run = Draws.from(seed, () -> judge.run(version, limits, swap -> new Run(swap, onlooker)));
    work += Draws.tries() - before + run.swap.calls() / CALLS_TO_A_TRY;
    return run.failed;
  }

  private final class Run implements TestExecutionListener {
    private final Set<TestId> failed = new LinkedHashSet<>();
    private final Swap swap;
    private final TestExecutionListener onlooker;

    Run(Swap swap, TestExecutionListener onlooker) {
      this.swap = swap;
      this.onlooker = onlooker;
    }

    @Override
    public void executionStarted(TestIdentifier test) {
      onlooker.executionStarted(test);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
      onlooker.executionFinished(test, result);
      if (result.getStatus() == TestExecutionResult.Status.FAILED) {
        failed.add(TestId.of(test));
      }
      work += TRIES_TO_A_TEST + Fuel.used() / STEPS_TO_A_TRY;
      // A test that goes on and on must not make the next one fail.
      Fuel.fill(limits.steps());
      swap.allow(limits.calls());
    }
  }
}
