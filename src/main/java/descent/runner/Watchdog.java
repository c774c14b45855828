package descent.runner;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Notices work in this process that does not end. It goes by processor time, never by the clock
 * alone, so right code on a busy machine or a sleeping laptop is not taken for a runaway.
 */
public final class Watchdog {
  public static final Duration LIMIT = Duration.ofSeconds(5);

  /** What {@code progress} gives while there is nothing to watch. */
  static final long IDLE = -1;

  private static final Duration TICK = Duration.ofMillis(250);
  private static final long TICKS_TO_BLOCK = LIMIT.dividedBy(TICK);

  /** The ways of getting nowhere. */
  public enum Stall {
    RUNNING,
    BLOCKED;

    public String describe(Duration limit, String place) {
      return this == RUNNING
          ? "Your code was still running after %d seconds%s. Look for a loop that never ends."
              .formatted(limit.toSeconds(), place)
          : "Your code is stuck%s, waiting for another thread: a deadlock. Take out parallel(), above all where a static field gets its value."
              .formatted(place);
    }
  }

  private final Duration limit;
  private final LongSupplier progress;
  private final Consumer<Stall> onStall;
  private long watched = IDLE;
  private long began;
  private long stillTicks;
  private Duration cpuAtStart;
  private Map<Long, Long> threadTimes = Map.of();

  /** {@code progress} gives a new number whenever the work has got somewhere. */
  public Watchdog(Duration limit, LongSupplier progress, Consumer<Stall> onStall) {
    this.limit = limit;
    this.progress = progress;
    this.onStall = onStall;
  }

  /** Watches until the returned thread is interrupted. */
  public Thread start() {
    return Stacks.startDaemon(this::watch);
  }

  void watch() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(TICK.toNanos());
      long now = progress.getAsLong();
      if (now == IDLE || now != watched) {
        watched = now;
        began = System.nanoTime();
        cpuAtStart = null;
        stillTicks = 0;
      } else {
        tick();
      }
    }
  }

  private void tick() {
    if (cpuAtStart == null) {
      cpuAtStart = cpu(ProcessHandle.current());
      return;
    }
    // This thread has had its turns, so any other that was able to run has had some too.
    stillTicks = anotherThreadRan() ? 0 : stillTicks + 1;
    if (stillTicks >= TICKS_TO_BLOCK) {
      onStall.accept(Stall.BLOCKED);
    } else if (System.nanoTime() - began > limit.toNanos()
        && cpu(ProcessHandle.current()).minus(cpuAtStart).compareTo(limit) > 0) {
      onStall.accept(Stall.RUNNING);
    }
  }

  private boolean anotherThreadRan() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    if (!threads.isThreadCpuTimeSupported()) {
      return true;
    }
    Map<Long, Long> before = threadTimes;
    threadTimes = new HashMap<>();
    for (long id : threads.getAllThreadIds()) {
      threadTimes.put(id, threads.getThreadCpuTime(id));
    }
    threadTimes.remove(Thread.currentThread().getId());
    return !threadTimes.equals(before);
  }

  /** Falls back on the clock where the system does not tell a process's processor time. */
  static Duration cpu(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ofNanos(System.nanoTime()));
  }
}
