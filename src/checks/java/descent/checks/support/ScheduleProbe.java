package descent.checks.support;

import descent.core.Schedule;
import java.util.stream.IntStream;

/** What the readings of schedules share. */
public final class ScheduleProbe {
  private ScheduleProbe() {}

  /** Returns the rates for steps with these losses before them. */
  public static double[] rates(Schedule schedule, double... losses) {
    return IntStream.range(0, losses.length)
        .mapToDouble(i -> schedule.rate(i + 1, losses[i]))
        .toArray();
  }
}
