package descent.grading.intake;

import descent.course.Exercise;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts the uploads, the roster and the adjustments together, student by student. */
public final class Register {

  private Register() {}

  /** Returns everyone who is on the roster or has handed something in, by name. */
  public static List<Enrolment> of(
      List<Upload> uploads, Roster roster, Sheet adjustments, Collection<Exercise> assigned) {
    List<Enrolment> students = distinctlyNamed(matched(uploads, roster));
    if (adjustments.filledRows() > 0) {
      new AdjustmentSheet(adjustments, students, assigned).apply();
    }
    return students;
  }

  private static List<Enrolment> matched(List<Upload> uploads, Roster roster) {
    Map<Roster.Entry, List<Upload>> claims = new HashMap<>();
    List<Enrolment> students = new ArrayList<>();
    for (Upload upload : uploads) {
      List<Roster.Entry> owners = roster.owners(upload.origin());
      owners.forEach(owner -> claims.computeIfAbsent(owner, any -> new ArrayList<>()).add(upload));
      if (owners.isEmpty()) {
        students.add(enrolled(upload, null, unmatched(upload.origin(), roster)));
      }
    }
    for (Roster.Entry entry : roster.entries()) {
      List<Upload> own = claims.getOrDefault(entry, List.of());
      // Canvas adds this one to every course in which a teacher has tried the student's view.
      if (!own.isEmpty() || !entry.name().matches("Student, Test|Test Student")) {
        Origin origin =
            own.stream().map(Upload::origin).reduce(Origin::and).orElse(Origin.plain(entry.name()));
        Upload all =
            new Upload(
                entry.name(),
                origin,
                own.stream().flatMap(upload -> upload.folders().stream()).toList(),
                own.stream().flatMap(upload -> upload.items().stream()).toList());
        students.add(enrolled(all, entry, ofGroup(origin)));
      }
    }
    return students;
  }

  private static Enrolment enrolled(Upload upload, Roster.Entry entry, Optional<String> note) {
    Lateness lateness = entry == null ? Lateness.UNKNOWN : entry.lateness();
    if (upload.origin().late()) {
      lateness = lateness.flagged(Lateness.Flag.LATE);
    } else if (upload.origin().marksLateWork() && !lateness.late()) {
      lateness = lateness.flagged(Lateness.Flag.ON_TIME);
    }
    return new Enrolment(
        upload,
        entry,
        upload.isEmpty() ? Lateness.UNKNOWN : lateness,
        new ArrayList<>(),
        new ArrayList<>(note.stream().toList()));
  }

  private static Optional<String> unmatched(Origin origin, Roster roster) {
    if (origin.kind() == Origin.Kind.ANONYMOUS) {
      return Optional.of(
          "This is anonymous, so no gradebook can import its score. Enter it in SpeedGrader, or download again once names are shown.");
    } else if (roster.entries().isEmpty()) {
      return ofGroup(origin);
    }
    return Optional.of(
        (roster.named(origin.name()).size() > 1
                ? "Several students on the roster have this name"
                : "This matches nobody on the roster")
            + ", so its score is in no file to import. Export the roster again, or rename the submission to the student's id.");
  }

  private static Optional<String> ofGroup(Origin origin) {
    return origin.kind() == Origin.Kind.CANVAS && origin.name().matches(".*[_\\d].*")
        ? Optional.of(
            "This looks like the work of a group, "
                + origin.name()
                + ". Canvas names only one member, so give the others their points with --adjustments.")
        : Optional.empty();
  }

  /** Namesakes are told apart by their ids, or else by number. */
  private static List<Enrolment> distinctlyNamed(List<Enrolment> students) {
    Map<String, Long> namesakes =
        students.stream().collect(Collectors.groupingBy(Enrolment::student, Collectors.counting()));
    Map<String, Enrolment> named = new TreeMap<>();
    for (Enrolment student : students) {
      boolean unique = namesakes.get(student.student()) == 1 || student.id().isEmpty();
      String wanted = unique ? student.student() : student.student() + " (" + student.id() + ")";
      String name = wanted;
      for (int n = 2; named.containsKey(name); n++) {
        name = wanted + " (" + n + ")";
      }
      named.put(
          name,
          new Enrolment(
              student.upload().under(name),
              student.entry(),
              student.lateness(),
              student.adjustments(),
              student.notes()));
    }
    return List.copyOf(named.values());
  }
}
