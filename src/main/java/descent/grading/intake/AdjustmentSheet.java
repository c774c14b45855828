package descent.grading.intake;

import descent.course.Exercise;
import descent.grading.intake.Adjustment.Kind;
import descent.io.BadInput;
import descent.io.Rows;
import descent.io.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads a file of adjustments, and gives each student theirs. */
final class AdjustmentSheet {
  private static final List<String> COLUMNS = List.of("student", "exercise", "points", "reason");

  private final Sheet sheet;
  private final List<Enrolment> students;
  private final List<String> ids;
  private final Map<String, AdjustmentRows> own = new HashMap<>();
  private final AdjustmentRows everyone;

  AdjustmentSheet(Sheet sheet, List<Enrolment> students, Collection<Exercise> assigned) {
    this.sheet = sheet;
    this.students = students;
    this.ids = assigned.stream().map(Exercise::id).toList();
    students.forEach(
        student ->
            own.put(student.student(), new AdjustmentRows(sheet.file(), student.notes()::add)));
    this.everyone =
        new AdjustmentRows(
            sheet.file(), note -> students.forEach(student -> student.notes().add(note)));
  }

  void apply() {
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
          !Rows.isBlank(beyond)
              && Rows.isBlank(
                  sheet
                      .rows()
                      .get(top)
                      .subList(Collections.max(columns) + 1, sheet.rows().get(top).size()));
      try {
        if (spills) {
          throw new BadInput(
              "it has more cells than there are headings. Put quotes around a text with a comma.");
        } else if (!Rows.isBlank(cells)) {
          add(k + 1, cells);
        }
      } catch (BadInput e) {
        errors.add(sheet.file() + ", row " + (k + 1) + ": " + e.getMessage());
      }
    }
    if (!errors.isEmpty()) {
      throw new BadInput(String.join("\n", errors));
    }
    students.forEach(
        student -> student.adjustments().addAll(own.get(student.student()).with(everyone)));
  }

  private void add(int number, List<String> cells) {
    boolean all = asTyped(cells.get(0)).equals("*");
    AdjustmentRows rows = all ? everyone : own.get(named(cells.get(0)).student());
    rows.add(new AdjustmentRows.Row(number, adjustment(cells, all)));
  }

  private Enrolment named(String name) {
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

  private Adjustment adjustment(List<String> cells, boolean all) {
    String exercise = cells.get(1).toLowerCase(Locale.ROOT);
    String typed = Sheet.plain(asTyped(cells.get(2)));
    Kind kind = kindOf(typed);
    double points =
        switch (kind) {
          case ADD -> Sheet.number(typed);
          case SET -> Sheet.number(typed.replaceFirst("(=|set( to)?) ?", ""));
          case EXCUSE, WAIVE -> 0;
        };
    if (!exercise.isEmpty() && !ids.contains(exercise)) {
      throw new BadInput(
          "'%s' is not assigned. Did you mean '%s'? Leave it empty to adjust the total."
              .formatted(cells.get(1), Text.nearest(exercise, ids)));
    } else if (Double.isNaN(points)) {
      throw new BadInput(
          "the points should be a number to add, like 2 or -1.5, a score to set, like =8, or EX or waive, but are '"
              + cells.get(2)
              + "'.");
    } else if (kind == Kind.SET && points < 0) {
      throw new BadInput("no score can be set below 0. To take points off, leave out the =.");
    } else if (cells.get(3).isEmpty()) {
      throw new BadInput("it has no reason. Add one, for the student to read.");
    }
    return new Adjustment(exercise.isEmpty() ? null : exercise, points, cells.get(3), kind, all);
  }

  private static Kind kindOf(String points) {
    if (points.matches("ex|excused?")) {
      return Kind.EXCUSE;
    } else if (points.matches("waived?")) {
      return Kind.WAIVE;
    }
    return points.matches("(=|set).*") ? Kind.SET : Kind.ADD;
  }

  /** A spreadsheet keeps =8 from being a formula as '=8 or as ="=8". */
  private static String asTyped(String cell) {
    return cell.replaceFirst("^['’]", "").replaceFirst("^=\"(=.*)\"$", "$1");
  }
}
