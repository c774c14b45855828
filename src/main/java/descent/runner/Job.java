package descent.runner;

import descent.course.Exercise;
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
 */
record Job(
    String id,
    Map<String, String> sources,
    long seed,
    boolean grading,
    List<Exercise> added,
    String view,
    boolean brief) {
  Job(
      String id,
      Map<String, String> sources,
      long seed,
      boolean grading,
      List<Exercise> added,
      String view) {
    this(id, sources, seed, grading, added, view, false);
  }

  Job briefly() {
    return new Job(id, sources, seed, grading, added, view, true);
  }
}
