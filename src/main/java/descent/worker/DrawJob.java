package descent.worker;

import descent.course.Exercise;
import descent.runner.Stacks;
import descent.runner.Status;
import descent.runner.compile.TreeLoader;
import descent.scenes.Stage;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Runs an answer for a picture. */
final class DrawJob {
  private DrawJob() {}

  static JobResult run(Exercise exercise, Map<String, byte[]> classes, String view, Tally tally) {
    tally.begin("is drawn");
    try {
      String json = Stage.perform(exercise, new TreeLoader(classes), view);
      return tally.finished().showing(tally.finished().printed(), json);
    } catch (ReflectiveOperationException | RuntimeException | Error e) {
      Throwable cause = ExceptionUtils.getRootCause(e);
      if (cause instanceof OutOfMemoryError full) {
        throw full;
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
}
