package descent.checks.support;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.lifecycle.TryExecutionResult;
import net.jqwik.api.lifecycle.TryExecutor;

/**
 * Ends the search for a smaller failing input before it can be taken for an endless loop. The limit
 * on tries gives one message for one seed; the clock only matters for very slow code.
 */
final class Shrinking {
  private static final int MOST_TRIES = 400;
  private static final long MOST_NANOS = Duration.ofSeconds(2).toNanos();

  /** The time is for all of a class's properties together. */
  private static final ClassValue<AtomicLong> SPENT =
      new ClassValue<>() {
        @Override
        protected AtomicLong computeValue(Class<?> checks) {
          return new AtomicLong();
        }
      };

  private final AtomicLong spent;
  private Throwable failure;
  private List<Object> input;

  private long lastTry;
  private int tries;
  private boolean cutShort;

  Shrinking(Class<?> checks) {
    spent = SPENT.get(checks);
  }

  TryExecutionResult attempt(TryExecutor attempt, List<Object> values) {
    if (failure != null && (isStub() || ++tries > MOST_TRIES || spent.get() > MOST_NANOS)) {
      cutShort = true;
      // jqwik would take an exception for one more failing input.
      throw new Error("shrinking was cut short");
    }
    TryExecutionResult result = attempt.execute(values);
    long now = System.nanoTime();
    spent.addAndGet(failure == null ? 0 : now - lastTry);
    lastTry = now;
    if (result.isFalsified() && result.throwable().isPresent()) {

      failure = result.throwable().get();
      input = values;
    }
    return result;
  }

  /** A stub's failure is told without its input. */
  private boolean isStub() {
    return tries == 0 && Explainer.isTodo(failure);
  }

  boolean wasCutShort() {
    return cutShort;
  }

  Throwable failure() {
    return failure;
  }

  List<Object> input() {
    return input;
  }
}
