package descent.grading.intake;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One student to grade, with all that bears on their score besides their code.
 *
 * @param upload is empty if they handed nothing in
 * @param entry their place on the roster, or null
 * @param notes what an instructor should know about who this is, and their adjustments
 */
public record Enrolment(
    Upload upload,
    Roster.Entry entry,
    Lateness lateness,
    List<Adjustment> adjustments,
    List<String> notes) {
  public static Enrolment of(Upload upload) {
    return new Enrolment(upload, null, Lateness.UNKNOWN, List.of(), List.of());
  }

  public Enrolment with(Lateness other) {
    return new Enrolment(upload, entry, other, adjustments, notes);
  }

  /** Returns the same with this time of handing in, unless the roster has given one. */
  Enrolment submittedAt(Optional<Moment> time) {
    return with(lateness.at(lateness.submitted().or(() -> time), lateness.extensions()));
  }

  public String student() {
    return upload.student();
  }

  /** Says whether the download or the roster marks the work as late. */
  public boolean late() {
    return lateness.late();
  }

  /** Returns their id on the roster, or else in the download. It may be empty. */
  public String id() {
    return entry == null || entry.id().isEmpty() ? upload.origin().id() : entry.id();
  }

  boolean goesBy(String key) {
    return Stream.of(student(), id(), upload.origin().name()).map(Sheet::key).anyMatch(key::equals)
        || (entry != null && entry.keys().contains(key));
  }
}
