package descent.grading.intake;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a roster or a service says of when work came in.
 *
 * @param doubt what it says, if that is neither yes nor no. Such work is listed, and loses nothing
 * @param delay how late it says that the work is
 * @param due the service's own date, for an assignment whose settings have none
 * @param extensions this student's own due dates
 */
public record Lateness(
    Flag flag,
    Optional<String> doubt,
    Optional<Duration> delay,
    Optional<Moment> submitted,
    Optional<Moment> due,
    List<Moment> extensions) {
  public static final Lateness UNKNOWN = of(Flag.UNKNOWN);

  /** The roster's or the service's own verdict. */
  public enum Flag {
    LATE,
    ON_TIME,
    UNKNOWN
  }

  static Lateness of(Flag flag) {
    return new Lateness(
        flag, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), List.of());
  }

  static Lateness doubtful(String what) {
    return new Lateness(
        Flag.UNKNOWN,
        Optional.of(what),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }

  /** Reads the metadata that Gradescope puts beside a submission, where no student can write. */
  public static Lateness inGradescope(Path submission) {
    return GradescopeMetadata.beside(submission);
  }

  public boolean late() {
    return flag == Flag.LATE;
  }

  Lateness flagged(Flag other) {
    return new Lateness(other, doubt, delay, submitted, due, extensions);
  }

  Lateness by(Optional<Duration> other) {
    return new Lateness(flag, doubt, other, submitted, due, extensions);
  }

  Lateness at(Optional<Moment> time, List<Moment> ownDates) {
    return new Lateness(flag, doubt, delay, time, due, ownDates);
  }
}
