package descent.grading.intake;

import descent.grading.intake.Adjustment.Kind;
import descent.io.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The rows of adjustments for one student, or for everyone. Their order makes no difference. */
final class AdjustmentRows {
  /** {@code number} is as a spreadsheet shows it. */
  record Row(int number, Adjustment adjustment) {}

  private final String file;
  private final Consumer<String> note;
  private final List<Row> rows = new ArrayList<>();

  AdjustmentRows(String file, Consumer<String> note) {
    this.file = file;
    this.note = note;
  }

  /** A row that was pasted twice counts once. One that may have been is counted, and listed. */
  void add(Row row) {
    Adjustment next = row.adjustment();
    List<String> reasons = new ArrayList<>();
    for (Row earlier : about(next.exercise())) {
      Adjustment old = earlier.adjustment();
      if (old.kind() == next.kind() && old.points() == next.points()) {
        reasons.add(Sheet.key(old.reason()));
      } else if (old.replaces() && next.replaces()) {
        throw new BadInput(
            "it contradicts row %d, as both decide the same score. Delete one of them."
                .formatted(earlier.number()));
      }
    }
    if (!reasons.isEmpty() && next.kind() != Kind.ADD) {
      return;
    } else if (reasons.contains(Sheet.key(next.reason()))) {
      say(
          row,
          "repeats an earlier row, so it counts once. If it should count twice, give it a reason of its own.");
      return;
    } else if (!reasons.isEmpty()) {
      say(
          row,
          "gives the same points as an earlier row, for another reason. Both count. If they are one adjustment, delete one.");
    }
    rows.add(row);
  }

  /** Returns what counts for this student, of their own rows and those for everyone. */
  List<Adjustment> with(AdjustmentRows everyone) {
    List<Row> all =
        Stream.concat(everyone.rows.stream().filter(this::leavesRoomFor), rows.stream()).toList();
    List<Adjustment> counted = new ArrayList<>();
    for (Row row : all) {
      Adjustment adjustment = row.adjustment();
      Optional<Row> excusal = first(all, Kind.EXCUSE, null);
      excusal = excusal.isPresent() ? excusal : first(all, Kind.EXCUSE, adjustment.exercise());
      if (excusal.isEmpty() || excusal.get().equals(row)) {
        counted.add(adjustment);
        noteWhatIsSet(row, all);
      } else if (!adjustment.everyone() && adjustment.kind() != Kind.EXCUSE) {
        say(row, "does not count, as row " + excusal.get().number() + " excuses that work.");
      }
    }
    return counted;
  }

  /** A student's own score or excusal stands, whatever everyone else is given. */
  private boolean leavesRoomFor(Row general) {
    Optional<Row> own =
        about(general.adjustment().exercise()).stream()
            .filter(row -> row.adjustment().replaces())
            .findFirst();
    if (own.isEmpty() || general.adjustment().kind() == Kind.WAIVE) {
      return true;
    } else if (own.get().adjustment().kind() == Kind.SET) {
      say(own.get(), "sets their score, so row " + general.number() + " does not apply to them.");
    }
    return false;
  }

  private void noteWhatIsSet(Row row, List<Row> all) {
    Adjustment adjustment = row.adjustment();
    if (adjustment.everyone() || adjustment.kind() == Kind.EXCUSE) {
      return;
    }
    Optional<Row> total = first(all, Kind.SET, null);
    if (total.isPresent() && adjustment.exercise() != null) {
      say(row, "does not change the total, which row " + total.get().number() + " sets.");
    } else if (adjustment.kind() == Kind.ADD) {
      first(all, Kind.SET, adjustment.exercise())
          .ifPresent(set -> say(row, "is added to the score that row " + set.number() + " sets."));
    }
  }

  private List<Row> about(String exercise) {
    return rows.stream()
        .filter(row -> Objects.equals(row.adjustment().exercise(), exercise))
        .toList();
  }

  private static Optional<Row> first(List<Row> all, Kind kind, String exercise) {
    return all.stream()
        .filter(row -> row.adjustment().kind() == kind)
        .filter(row -> Objects.equals(row.adjustment().exercise(), exercise))
        .findFirst();
  }

  private void say(Row row, String what) {
    note.accept(file + ", row " + row.number() + " " + what);
  }
}
