package descent.grading;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import descent.course.Exercise;
import descent.grading.intake.Sheet;
import descent.grading.marks.Settings;
import descent.io.BadInput;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.ObjectUtils;

/**
 * The roster and the adjustments of a run. They are kept with its results, so that a regrade
 * without those flags loses no penalty and no adjustment.
 *
 * @param reported the time of the last change of a score that a finished run has listed, or 0
 */
public record ClassRecord(
    int format,
    String assignment,
    List<String> exercises,
    Sheet roster,
    Sheet adjustments,
    long reported) {
  private static final String FILE = ".descent-class.json";
  private static final int FORMAT = 1;

  /** Reads the files that are named. For one that is null, it takes the last run's, and says so. */
  public static ClassRecord of(
      Settings settings, Path roster, Path adjustments, Path out, Consumer<String> say)
      throws IOException {
    List<String> exercises = settings.points().keySet().stream().map(Exercise::id).toList();
    Optional<ClassRecord> stored = stored(out.resolve(FILE));
    // The folder may last have held another assignment.
    Optional<ClassRecord> last =
        stored.filter(
            old ->
                old.assignment.equals(settings.assignment())
                    && !Collections.disjoint(old.exercises, exercises));
    ClassRecord lists =
        new ClassRecord(
            FORMAT,
            settings.assignment(),
            exercises,
            sheet(roster, last.map(ClassRecord::roster), "--roster", say),
            sheet(adjustments, last.map(ClassRecord::adjustments), "--adjustments", say),
            stored.map(ClassRecord::reported).orElse(0L));
    if (adjustments != null && lists.adjustments.filledRows() == 0) {
      throw new BadInput(
          adjustments
              + " is empty. Save it again or, to drop every adjustment, give it just the headings student,exercise,points,reason.");
    }
    stored.ifPresent(old -> lists.sayWhatIsDropped(old, say));
    return lists;
  }

  private void sayWhatIsDropped(ClassRecord old, Consumer<String> say) {
    long before = old.adjustments.filledRows() - 1;
    long now = Math.max(0, adjustments.filledRows() - 1);
    if (now < before) {
      say.accept(
          "The last run here had more adjustments: %d, from %s. This one has %d. If that is not meant, give them all to --adjustments."
              .formatted(before, old.adjustments.file(), now));
    }
  }

  private static Sheet sheet(Path named, Optional<Sheet> last, String flag, Consumer<String> say)
      throws IOException {
    if (named != null) {
      return Sheet.read(named);
    }
    last.filter(sheet -> !sheet.rows().isEmpty())
        .ifPresent(
            sheet ->
                say.accept(
                    "Using "
                        + sheet.file()
                        + " as it was in the last run. Pass "
                        + flag
                        + " to read it again."));
    return last.orElse(Sheet.NONE);
  }

  private static Optional<ClassRecord> stored(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      ClassRecord stored = new Gson().fromJson(Storage.read(file), ClassRecord.class);
      if (stored != null && stored.format > FORMAT) {
        throw new BadInput(file + " is from a newer Descent. Use that version, or another --out.");
      } else if (stored == null
          || !ObjectUtils.allNotNull(
              stored.assignment, stored.exercises, stored.roster, stored.adjustments)) {
        throw new JsonParseException("incomplete");
      }
      return Optional.of(stored);
    } catch (JsonParseException e) {
      throw new BadInput(
          file + " is damaged. Delete it, and pass your --roster and --adjustments again.");
    }
  }

  ClassRecord reportedUpTo(long time) {
    return new ClassRecord(format, assignment, exercises, roster, adjustments, time);
  }

  void store(Path out) {
    Storage.write(out.resolve(FILE), new Gson().toJson(this) + "\n");
  }
}
