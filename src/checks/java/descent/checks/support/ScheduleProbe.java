package descent.checks.support;

import descent.core.Schedule;
import descent.diagnosis.Finding;
import java.util.List;
import java.util.Optional;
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

  /** One call of a schedule, and the student's line that made it. */
  public record Request(int step, double loss, int line) {
    /** Expects the steps to have been 1, 2, … up to {@code count}. */
    public static Optional<Finding> judgeSteps(List<Request> requests, int count) {
      List<Integer> asked = requests.stream().map(Request::step).toList();
      List<Integer> wanted = IntStream.rangeClosed(1, count).boxed().toList();
      return asked.equals(wanted)
          ? Optional.empty()
          : Optional.of(
              Finding.seenAt(
                  requests.isEmpty() ? 0 : requests.get(0).line(),
                  "In %d steps you ask the schedule for t = %s, where it should be %s."
                      .formatted(count, asked, wanted)));
    }
  }
}
