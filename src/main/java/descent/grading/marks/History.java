package descent.grading.marks;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import descent.io.BadInput;
import descent.io.Storage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ObjectUtils;

/** What each regrade has changed for one student, oldest first. It is kept beside their grade. */
public record History(int format, List<Entry> regrades) {
  public static final String FILE = ".descent-changes.json";
  private static final int FORMAT = 1;
  public static final History NONE = new History(FORMAT, List.of());

  /**
   * One regrade.
   *
   * @param time in milliseconds since 1970
   * @param replaced a digest of the grade that it replaced
   */
  public record Entry(long time, String replaced, List<Change> changes) {}

  /** One that is damaged is set aside. */
  public static History in(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.isRegularFile(file)) {
      return NONE;
    }
    Optional<History> stored = parsed(file);
    if (stored.isPresent() && stored.get().format > FORMAT) {
      throw new BadInput(file + " is from a newer Descent. Use that version, or another --out.");
    } else if (stored.filter(History::isWhole).isEmpty()) {
      Storage.setAside(file);
      return NONE;
    }
    return stored.get();
  }

  private static Optional<History> parsed(Path file) {
    try {
      return Optional.ofNullable(new Gson().fromJson(Storage.read(file), History.class));
    } catch (JsonParseException e) {
      return Optional.empty();
    }
  }

  private boolean isWhole() {
    return regrades != null
        && regrades.stream()
            .allMatch(
                entry ->
                    entry != null
                        && ObjectUtils.allNotNull(entry.replaced, entry.changes)
                        && entry.changes.stream().allMatch(History::isWhole));
  }

  private static boolean isWhole(Change change) {
    return change != null
        && ObjectUtils.allNotNull(change.student(), change.from(), change.to(), change.why());
  }

  /** Adds the step from one grade to the next. Another assignment starts afresh. */
  public History after(Grade before, Grade now, long time) {
    Regrade regrade = new Regrade(before, now);
    if (!regrade.isOfOneAssignment()) {
      return NONE;
    }
    String replaced = Storage.digest(before.toJson());
    List<Entry> all = new ArrayList<>(regrades);
    // A run was killed after it had written this, but before it had written the grade.
    if (!all.isEmpty() && all.get(all.size() - 1).replaced.equals(replaced)) {
      all.remove(all.size() - 1);
    }
    List<Change> changes = regrade.changes();
    if (!changes.isEmpty()) {
      all.add(new Entry(time, replaced, changes));
    }
    return new History(FORMAT, all);
  }

  public String toJson() {
    return new Gson().toJson(this) + "\n";
  }
}
