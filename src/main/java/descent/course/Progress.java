package descent.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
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
    int shown = Math.min(most, Math.max(0, stored.hints().getOrDefault(exercise.id(), 0)) + 1);
    stored.hints().put(exercise.id(), shown);
    Storage.write(file, gson.toJson(stored));
    return shown;
  }

  /** Reads afresh each time, as another terminal may have written since. */
  private Stored read() {
    if (!Files.exists(file)) {
      return new Stored(FORMAT, new TreeMap<>(), new TreeMap<>());
    }
    try {
      String text = new String(Files.readAllBytes(file), UTF_8);
      Stored stored = gson.fromJson(text, Stored.class);
      if (stored != null && stored.format() > FORMAT) {
        throw new BadInput(
            file + " is from a newer Descent. Use that version, or delete the file.");
      }
      if (stored == null || stored.results() == null || stored.hints() == null) {
        throw new JsonParseException("incomplete");
      }
      return stored;
    } catch (JsonParseException e) {
      setAside();
      return read();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Results follow from the exercise files, so a damaged record costs only the time to recheck. */
  private void setAside() {
    try {
      Path kept = file.resolveSibling("progress.damaged.json");
      Files.move(file, kept, StandardCopyOption.REPLACE_EXISTING);
      System.err.println("Your progress file was damaged, so it is rebuilt. The old one: " + kept);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
