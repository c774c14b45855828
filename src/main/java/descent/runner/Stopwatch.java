package descent.runner;

import java.time.Duration;

/**
 * Times a process by both the clock and its processor time. A limit is passed only when both say
 * so: a busy machine stretches the one, and many cores the other.
 */
public final class Stopwatch {
  private final ProcessHandle process;
  private final long began = System.nanoTime();
  private Duration cpuAtFirstLook;

  public Stopwatch(ProcessHandle process) {
    this.process = process;
  }

  /** Processor time counts from the first call, as most work ends before it is worth asking. */
  public boolean isPast(Duration limit) {
    cpuAtFirstLook = cpuAtFirstLook == null ? cpu(process) : cpuAtFirstLook;
    return System.nanoTime() - began > limit.toNanos()
        && cpu(process).minus(cpuAtFirstLook).compareTo(limit) > 0;
  }

  /** Falls back on the clock where the system does not tell a process's processor time. */
  public static Duration cpu(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ofNanos(System.nanoTime()));
  }
}
