package descent.grading.intake;

import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Puts the uploads, the roster and the adjustments together, student by student. */
public final class Register {
  private static final List<String> COLUMNS = List.of("student", "exercise", "points", "reason");

  private Register() {}

  /** Returns everyone who is on the roster or has handed something in, by name. */
  public static List<Enrolment> of(
      List<Upload> uploads, Roster roster, Sheet adjustments, Collection<Exercise> assigned) {
    List<Enrolment> students = distinctlyNamed(matched(uploads, roster));
    if (adjustments.filledRows() > 0) {
      adjust(students, adjustments, assigned);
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
    Enrolment student = new Enrolment(upload, entry, new ArrayList<>(), new ArrayList<>());
    note.ifPresent(student.notes()::add);
    if (entry != null && !upload.isEmpty() && !student.late()) {
      entry
          .lateness()
          .doubt()
          .map(
              doubt ->
                  doubt
                      + " It may be late, but was graded as on time. To take points off, use --adjustments.")
          .ifPresent(student.notes()::add);
    }
    return student;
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
              student.adjustments(),
              student.notes()));
    }
    return List.copyOf(named.values());
  }

  private static void adjust(List<Enrolment> students, Sheet sheet, Collection<Exercise> assigned) {
    int top = sheet.find(row -> COLUMNS.stream().allMatch(name -> Sheet.column(row, name) >= 0));
    if (top < 0) {
      throw new BadInput(
          sheet.file()
              + " needs the headings "
              + String.join(",", COLUMNS)
              + ". Add them as its first row.");
    }
    List<Integer> columns =
        COLUMNS.stream().map(name -> Sheet.column(sheet.rows().get(top), name)).toList();
    List<String> errors = new ArrayList<>();
    for (int k = top + 1; k < sheet.rows().size(); k++) {
      List<String> cells = columns.stream().map(sheet.rows().get(k)::get).toList();
      List<String> beyond =
          sheet.rows().get(k).subList(Collections.max(columns) + 1, sheet.rows().get(k).size());
      boolean spills =
          !Sheet.isBlank(beyond)
              && Sheet.isBlank(
                  sheet
                      .rows()
                      .get(top)
                      .subList(Collections.max(columns) + 1, sheet.rows().get(top).size()));
      try {
        if (spills) {
          throw new BadInput(
              "it has more cells than there are headings. Put quotes around a text with a comma.");
        } else if (!Sheet.isBlank(cells)) {
          add(
              named(students, cells.get(0)),
              adjustment(cells, assigned),
              sheet.file() + ", row " + (k + 1));
        }
      } catch (BadInput e) {
        errors.add(sheet.file() + ", row " + (k + 1) + ": " + e.getMessage());
      }
    }
    if (!errors.isEmpty()) {
      throw new BadInput(String.join("\n", errors));
    }
  }

  /** A row that was pasted twice counts once. One that may have been is counted, and listed. */
  private static void add(Enrolment student, Adjustment adjustment, String place) {
    List<String> reasons =
        student.adjustments().stream()
            .filter(earlier -> Objects.equals(earlier.exercise(), adjustment.exercise()))
            .filter(earlier -> earlier.points() == adjustment.points())
            .map(earlier -> Sheet.key(earlier.reason()))
            .toList();
    if (reasons.contains(Sheet.key(adjustment.reason()))) {
      student
          .notes()
          .add(
              place
                  + " repeats an earlier row, so it counts once. If it should count twice, give it a reason of its own.");
      return;
    } else if (!reasons.isEmpty()) {
      student
          .notes()
          .add(
              place
                  + " gives the same points as an earlier row, for another reason. Both count. If they are one adjustment, delete one.");
    }
    student.adjustments().add(adjustment);
  }

  private static Enrolment named(List<Enrolment> students, String name) {
    String key = Sheet.key(name);
    List<Enrolment> found =
        students.stream().filter(student -> !key.isEmpty() && student.goesBy(key)).toList();
    if (found.size() > 1) {
      throw new BadInput(
          "several students go by '"
              + name
              + "'. Give an id, or one of: "
              + found.stream().map(Enrolment::student).collect(Collectors.joining("; "))
              + ".");
    } else if (found.isEmpty()) {
      throw new BadInput(
          "there is no student '%s'. Did you mean '%s'?"
              .formatted(
                  name, Text.nearest(name, students.stream().map(Enrolment::student).toList())));
    }
    return found.get(0);
  }

  private static Adjustment adjustment(List<String> cells, Collection<Exercise> assigned) {
    String exercise = cells.get(1).toLowerCase(Locale.ROOT);
    List<String> ids = assigned.stream().map(Exercise::id).toList();
    double points = Sheet.number(cells.get(2));
    if (!exercise.isEmpty() && !ids.contains(exercise)) {
      throw new BadInput(
          "'%s' is not assigned. Did you mean '%s'? Leave it empty to adjust the total."
              .formatted(cells.get(1), Text.nearest(exercise, ids)));
    } else if (Double.isNaN(points)) {
      throw new BadInput(
          "the points should be a number to add, like 2 or -1.5, but are '" + cells.get(2) + "'.");
    } else if (cells.get(3).isEmpty()) {
      throw new BadInput("it has no reason. Add one, for the student to read.");
    }
    return new Adjustment(exercise.isEmpty() ? null : exercise, points, cells.get(3));
  }
}
