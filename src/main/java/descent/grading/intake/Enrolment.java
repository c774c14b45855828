package descent.grading.intake;

import java.util.List;
import java.util.stream.Stream;

/**
 * One student to grade, with all that bears on their score besides their code.
 *
 * @param upload is empty if they handed nothing in
 * @param entry their place on the roster, or null
 * @param notes what an instructor should know about who this is
 */
public record Enrolment(
    Upload upload, Roster.Entry entry, List<Adjustment> adjustments, List<String> notes) {
  public static Enrolment of(Upload upload) {
    return new Enrolment(upload, null, List.of(), List.of());
  }

  /** Returns the same, with the work counted as late. */
  public Enrolment asLate() {
    Origin was = upload.origin();
    Origin late = new Origin(was.kind(), was.name(), was.id(), true, was.reply());
    return new Enrolment(
        new Upload(upload.student(), late, upload.folders(), upload.items()),
        entry,
        adjustments,
        notes);
  }

  public String student() {
    return upload.student();
  }

  public boolean late() {
    return !upload.isEmpty()
        && (upload.origin().late() || (entry != null && entry.lateness().late()));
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
