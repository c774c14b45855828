package descent.runner;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Notices a check that does not end. It waits for seconds of processor time as well as by the
 * clock, so that right code on a busy machine is not taken for a runaway.
 */
final class Watchdog implements Runnable {
  static final Duration LIMIT = Duration.ofSeconds(5);

  private final Supplier<Tally> running;
  private final Runnable onTimeout;

  /** {@code running} gives null between jobs. */
  Watchdog(Supplier<Tally> running, Runnable onTimeout) {
    this.running = running;
    this.onTimeout = onTimeout;
  }

  @Override
  public void run() {
    long watched = 0;
    Duration cpuAtStart = Duration.ZERO;
    while (true) {
      LockSupport.parkNanos(Duration.ofMillis(250).toNanos());
      Tally tally = running.get();
      if (tally == null) {
        continue;
      }
      long since = tally.currentSince();
      if (since != watched) {
        watched = since;
        cpuAtStart = cpu();
      } else if (System.nanoTime() - since > LIMIT.toNanos()
          && cpu().minus(cpuAtStart).compareTo(LIMIT) > 0) {
        onTimeout.run();
      }
    }
  }

  /** Falls back on the clock where the system does not tell a process its processor time. */
  private static Duration cpu() {
    return ProcessHandle.current()
        .info()
        .totalCpuDuration()
        .orElse(Duration.ofNanos(System.nanoTime()));
  }
}
