package descent.worker;

import descent.course.Exercise;
import descent.judging.Fuel;
import descent.runner.Failure;
import descent.runner.Stacks;
import descent.runner.Status;
import descent.runner.compile.TreeLoader;
import descent.scenes.Stage;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs an answer for a picture. */
final class DrawJob {
  /** A loop spends this in a moment. It is many times the longest run of any worked optimizer. */
  private static final long STEPS_OF_A_SKETCH = 1_000_000;

  private DrawJob() {}

  static JobResult run(Exercise exercise, Map<String, byte[]> classes, Job job, Tally tally) {
    tally.begin("is drawn");
    Fuel.fill(job.brief() ? STEPS_OF_A_SKETCH : Long.MAX_VALUE);
    try {
      ClassLoader loader = new TreeLoader(job.brief() ? Fuel.metered(classes) : classes);
      String json = Stage.perform(exercise, loader, job.view());
      return tally.finished().showing(tally.finished().printed(), json);
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      Throwable cause = ExceptionUtils.getRootCause(e);
      if (cause instanceof OutOfMemoryError full) {
        throw full;
      }
      if (job.brief() && Fuel.isSpent()) {
        return unfinished(Stacks.placeOf(e), tally.finished().printed());
      }
      return JobResult.stoppedBy(
          Status.FAILED,
          "is drawn",
          "Your code threw "
              + StringUtils.abbreviate(cause.toString(), 200)
              + Stacks.placeOf(e)
              + ".");
    }
  }

  /** Unlike a run that is out of time, this one has ended, so the worker is fit for another. */
  private static JobResult unfinished(String place, String printed) {
    String message =
        "Your code was still running%s, after far more work than this run needs.".formatted(place);
    List<Failure> failures = List.of(new Failure("is drawn", message));
    return new JobResult(
        Status.TIMEOUT, List.of(), failures, null, null, null, printed, null, false);
  }
}
