package descent.course;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import descent.io.BadInput;
import descent.io.Storage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** What a student has done so far, kept in {@code .descent/progress.json}. */
public final class Progress {
  private static final int FORMAT = 1;

  /** The last result for a file, which stands for as long as its content has this digest. */
  public record Result(String digest, String status, int passed, int total) {}

  private record Stored(int format, Map<String, Result> results, Map<String, Integer> hints) {}

  private final Gson gson = new GsonBuilder().setPrettyPrinting().create();
  private final Path file;

  public Progress(Workspace workspace) {
    file = workspace.state("progress.json");
  }

  public Optional<Result> resultOf(String path, String digest) {
    return Optional.ofNullable(read().results().get(path)).filter(r -> digest.equals(r.digest()));
  }

  public void record(String path, Result result) {
    Stored stored = read();
    if (!result.equals(stored.results().put(path, result))) {
      Storage.write(file, gson.toJson(stored));
    }
  }

  /** Counts one more hint as shown, up to {@code most}, and returns how many have been. */
  public int takeHint(Exercise exercise, int most) {
    Stored stored = read();
    int before = Math.max(0, stored.hints().getOrDefault(exercise.id(), 0));
    int shown = Math.min(most, before + 1);
    stored.hints().put(exercise.id(), Math.max(before, shown));
    Storage.write(file, gson.toJson(stored));
    return shown;
  }

  /** Reads afresh each time, as another terminal may have written since. */
  private Stored read() {
    if (!Files.exists(file)) {
      return new Stored(FORMAT, new TreeMap<>(), new TreeMap<>());
    }
    try {
      Stored stored = gson.fromJson(Storage.read(file), Stored.class);
      if (stored != null && stored.format() > FORMAT) {
        throw new BadInput(
            file + " is from a newer Descent. Use that version, or delete the file.");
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
      return read();
    }
  }
}
