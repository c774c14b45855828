package descent.worker;

import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.explanation.Explanation;
import descent.diagnosis.grounds.Grounds;
import descent.judging.Coverage;
import descent.runner.Status;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A verdict, with what a grader needs beyond it. */
public final class CheckedAnswer {
  private final Verdict verdict;
  private final JobResult result;
  private final Job search;

  /** {@code search} is the job that would look for the verdict's cause, or null. */
  CheckedAnswer(Verdict verdict, JobResult result, Job search) {
    this.verdict = verdict;
    this.result = result;
    this.search = search;
  }

  /** A stub is known to pass nothing. */
  public static CheckedAnswer ofStub(Exercise exercise) {
    JobResult result =
        JobResult.stoppedBy(Status.TODO, "is written", "The file is still the stub.");
    return new CheckedAnswer(Verdict.of(exercise, exercise.stub(), result), result, null);
  }

  public Verdict verdict() {
    return verdict;
  }

  /** Returns the names of the checks that passed. */
  public List<String> passed() {
    return result.passed();
  }

  /** Is absent if it was not asked for, or the checks did not run to their end. */
  public Optional<Coverage> coverage() {
    return Optional.ofNullable(result.coverage());
  }

  /** Is absent unless wrong code was graded, and could be looked into. */
  public Optional<Grounds> grounds() {
    return Optional.ofNullable(explanation().grounds());
  }

  /** Returns the start of what the first check to print anything printed. */
  public String printed() {
    return result.printed();
  }

  /** Says whether {@link Checker#explain} has anything to do. */
  public boolean awaitsSearch() {
    return search != null;
  }

  /** Says whether the search for a cause ran out of time. */
  public boolean wasCutShort() {
    return explanation().incomplete();
  }

  /** Says whether the search that it awaits is for a grade. */
  boolean isGraded() {
    return search != null && search.grading();
  }

  Job search() {
    return search;
  }

  /** Takes what the search found, which is null if it did not end. */
  CheckedAnswer with(Explanation found) {
    Explanation now = found == null ? explanation().cutShort() : found;
    return new CheckedAnswer(
        verdict.with(Course.find(verdict.id()), now), result.with(now, result.coverage()), null);
  }

  private Explanation explanation() {
    return Objects.requireNonNullElse(result.explanation(), Explanation.NONE);
  }
}
