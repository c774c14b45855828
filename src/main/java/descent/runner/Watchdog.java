package descent.runner;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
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
  public static final long IDLE = -1;

  private static final Duration TICK = Duration.ofMillis(250);
  private static final long TICKS_TO_BLOCK = Duration.ofSeconds(3).dividedBy(TICK);

  /** More than a waiting thread uses in a tick, when it wakes to look at its lock. */
  private static final long STIRRING_NANOS = 1_000_000;

  /** The ways of getting nowhere. */
  public enum Stall {
    RUNNING,
    BLOCKED;

    /** Says what the student's code in this process is seen to be doing. */
    /** {@code doing} is what the code was still at, such as "running". */
    public String describe(String doing, Duration limit) {
      if (this == BLOCKED) {
        return "Your code is stuck%s, waiting for another thread: a deadlock. Take out parallel(), above all under synchronized or where a static field gets its value."
            .formatted(Stacks.place());
      }
      Stacks.Sample seen = Stacks.sample();
      return "Your code was still %s after %d seconds%s. %s"
          .formatted(doing, limit.toSeconds(), seen.place(), advice(seen));
    }

    private static String advice(Stacks.Sample seen) {
      if (seen.returns()) {
        return "It does come back when it is called, but it is too slow, or asks for too much work.";
      }
      return seen.recursive()
          ? "It was deep in calls of itself. Look for a recursion that repeats work or never ends."
          : "Look for a loop that never ends, or that does far more work than it needs.";
    }
  }

  private final Duration limit;
  private final LongSupplier progress;
  private final Consumer<Stall> onStall;
  private long watched = IDLE;
  private long stillTicks;
  private Stopwatch stopwatch;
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

  public void watch() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(TICK.toNanos());
      long now = progress.getAsLong();
      if (now == IDLE || now != watched) {
        watched = now;
        stopwatch = new Stopwatch(ProcessHandle.current());
        stillTicks = 0;
      } else {
        tick();
      }
    }
  }

  private void tick() {
    // This thread has had its turns, so any other that was able to run has had some too.
    stillTicks = anotherThreadWorked() ? 0 : stillTicks + 1;
    if (stillTicks >= TICKS_TO_BLOCK) {
      onStall.accept(Stall.BLOCKED);
    } else if (stopwatch.isPast(limit)) {
      onStall.accept(Stall.RUNNING);
    }
  }

  /**
   * Neither a thread's state nor its time is enough. One that waits for a class counts as runnable,
   * and one that waits for a lock uses a little time.
   */
  private boolean anotherThreadWorked() {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    if (!threads.isThreadCpuTimeSupported()) {
      return true;
    }
    Map<Long, Long> before = threadTimes;
    threadTimes = new HashMap<>();
    boolean worked = false;
    for (ThreadInfo thread : threads.getThreadInfo(threads.getAllThreadIds())) {
      if (thread != null && thread.getThreadId() != Thread.currentThread().getId()) {
        long time = threads.getThreadCpuTime(thread.getThreadId());
        threadTimes.put(thread.getThreadId(), time);
        long idle = thread.getThreadState() == Thread.State.RUNNABLE ? 0 : STIRRING_NANOS;
        worked |= time - before.getOrDefault(thread.getThreadId(), 0L) > idle;
      }
    }
    return worked;
  }
}
