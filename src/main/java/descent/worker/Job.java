package descent.worker;

import descent.course.Exercise;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * What the tool asks of a worker, as one line of JSON.
 *
 * @param id the exercise, or null to compile the sources ahead of the jobs that will need them
 * @param sources text by file
 * @param view what to draw in place of running the checks, or null
 * @param grading whether to measure coverage and work out credit too
 * @param added those of an instructor's exercises that the job needs, which the worker may not know
 * @param brief whether it is enough to know that a check fails, and not which or why
 * @param search null unless the job is to search for the cause of a verdict
 */
record Job(
    String id,
    Map<String, String> sources,
    long seed,
    boolean grading,
    List<Exercise> added,
    String view,
    boolean brief,
    Search search) {
  /** Takes the names of the checks that passed, and the processor time after which to give up. */
  record Search(List<String> passed, long millis) {
    Duration patience() {
      return Duration.ofMillis(millis);
    }
  }

  Job(
      String id,
      Map<String, String> sources,
      long seed,
      boolean grading,
      List<Exercise> added,
      String view) {
    this(id, sources, seed, grading, added, view, false, null);
  }

  Job briefly() {
    return new Job(id, sources, seed, grading, added, view, true, null);
  }

  Job searching(Search wanted) {
    return new Job(id, sources, seed, grading, added, view, false, wanted);
  }
}
