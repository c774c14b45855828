package descent.course;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import descent.io.BadInput;
import descent.io.Storage;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What a student has done so far, kept in {@code .descent/progress.json}. Where that cannot be
 * used, it says so once and keeps it in memory, as no verdict depends on it.
 */
public final class Progress {
  private static final int FORMAT = 1;

  /** The last result for a file, which stands for as long as its content has this digest. */
  public record Result(String digest, String status, int passed, int total) {}

  private record Stored(int format, Map<String, Result> results, Map<String, Integer> hints) {
    static Stored empty() {
      return new Stored(FORMAT, new TreeMap<>(), new TreeMap<>());
    }
  }

  private final Gson gson = new GsonBuilder().setPrettyPrinting().create();
  private final Path file;

  /** Null for as long as the file can be used. */
  private Stored unsaved;

  public Progress(Workspace workspace) {
    file = workspace.state("progress.json");
  }

  public Optional<Result> resultOf(String path, String digest) {
    return Optional.ofNullable(read().results().get(path)).filter(r -> digest.equals(r.digest()));
  }

  public void record(String path, Result result) {
    Stored stored = read();
    if (!result.equals(stored.results().put(path, result))) {
      save(stored);
    }
  }

  /** Counts one more hint as shown, up to {@code most}, and returns how many have been. */
  public int takeHint(Exercise exercise, int most) {
    Stored stored = read();
    int before = Math.max(0, stored.hints().getOrDefault(exercise.id(), 0));
    int shown = Math.min(most, before + 1);
    stored.hints().put(exercise.id(), Math.max(before, shown));
    save(stored);
    return shown;
  }

  public boolean isSaved() {
    return unsaved == null;
  }

  private void save(Stored stored) {
    try {
      if (isSaved()) {
        Storage.write(file, gson.toJson(stored));
      }
    } catch (BadInput | UncheckedIOException e) {
      keepInMemory(stored, "written");
    }
  }

  private Stored keepInMemory(Stored stored, String failed) {
    System.err.printf(
        "Your progress was not saved, as %s cannot be %s. Check the permissions and the free space.%n",
        file, failed);
    unsaved = stored;
    return stored;
  }

  /** Reads afresh each time, as another terminal may have written since. */
  private Stored read() {
    if (!isSaved()) {
      return unsaved;
    }
    Stored stored;
    try {
      stored = Files.exists(file) ? parse(Storage.read(file)) : Stored.empty();
    } catch (BadInput | UncheckedIOException e) {
      return keepInMemory(Stored.empty(), "read");
    }
    if (stored.format() > FORMAT) {
      throw new BadInput(file + " is from a newer Descent. Use that version, or delete the file.");
    }
    return stored;
  }

  private Stored parse(String text) {
    try {
      Stored stored = gson.fromJson(text, Stored.class);
      if (stored != null && stored.format() > FORMAT) {
        return stored;
      }
      if (stored == null || stored.results() == null || stored.hints() == null) {
        throw new JsonParseException("incomplete");
      }
      stored.results().values().removeIf(result -> result == null || result.status() == null);
      stored.hints().values().removeIf(Objects::isNull);
      return stored;
    } catch (JsonParseException e) {
      // Results follow from the exercise files, so this costs only the time to recheck.
      Storage.setAside(file);
      return Stored.empty();
    }
  }
}
