package descent.worker;

import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.readings.Readings;
import descent.quiz.CodeRequest;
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
 * @param brief whether it is enough to know that a check fails, and not which or why. A brief
 *     drawing is held to a number of steps
 * @param search null unless the job is to search for the cause of a verdict
 * @param specimens null unless the job is to take the readings of these, and of the sources
 * @param quiz null unless the job is to make questions about the sources
 */
record Job(
    String id,
    Map<String, String> sources,
    long seed,
    boolean grading,
    List<Exercise> added,
    String view,
    boolean brief,
    Search search,
    List<Readings.Specimen> specimens,
    CodeRequest quiz) {
  /** The time for the checks and a first look. With a start-up, it stays under 15 seconds. */
  private static final Duration USUAL = Duration.ofSeconds(12);

  private static final Duration FOR_MANY_VERSIONS = Duration.ofSeconds(60);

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
    this(id, sources, seed, grading, added, view, false, null, null, null);
  }

  /** Returns the processor time after which the worker ends the job itself. */
  Duration longest() {
    return specimens != null || quiz != null
        ? FOR_MANY_VERSIONS
        : search != null ? search.patience().plusSeconds(1) : USUAL;
  }

  Job briefly() {
    return new Job(id, sources, seed, grading, added, view, true, null, null, null);
  }

  Job searching(Search wanted) {
    return new Job(id, sources, seed, grading, added, view, false, wanted, null, null);
  }

  Job reading(List<Readings.Specimen> wanted) {
    return new Job(id, sources, seed, grading, added, view, false, null, wanted, null);
  }

  Job asking(CodeRequest wanted) {
    return new Job(id, sources, seed, grading, added, view, false, null, null, wanted);
  }

  /** Gives an instructor's exercise its readings, which a wrong answer is held against. */
  Job withReadings() {
    List<Exercise> read =
        added.stream().map(e -> e.id().equals(id) ? Course.withReadings(e) : e).toList();
    return new Job(id, sources, seed, grading, read, view, brief, search, specimens, quiz);
  }
}
