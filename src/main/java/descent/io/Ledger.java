package descent.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A folder's record of the files that the tool wrote there, with a digest of each. */
final class Ledger {
  static final String FILE = ".descent-output.json";

  private static final int FORMAT = 1;

  private record Stored(int format, Map<String, List<String>> files) {}

  private final Map<String, List<String>> files = new TreeMap<>();

  /** Without a readable record, the files' own content has to show whose they are. */
  static Ledger read(Path folder) {
    Ledger ledger = new Ledger();
    Path file = folder.resolve(FILE);
    try {
      Stored stored =
          Files.exists(file) ? new Gson().fromJson(Storage.read(file), Stored.class) : null;
      if (stored != null && stored.format() > FORMAT) {
        throw new BadInput(file + " is from a newer Descent. Use that version, or another folder.");
      }
      if (stored != null && stored.files() != null) {
        ledger.files.putAll(stored.files());
        ledger.files.values().removeIf(digests -> digests == null || digests.isEmpty());
      }
    } catch (JsonParseException e) {
      Storage.setAside(file);
    }
    return ledger;
  }

  Set<String> names() {
    return files.keySet();
  }

  boolean vouchesFor(String name, Path file) throws IOException {
    return files.get(name).contains(Storage.digest(file));
  }

  /** Keeps the outgoing digest too, in case the run is killed before that file is replaced. */
  void enter(String name, Path incoming, Path outgoing) throws IOException {
    Set<String> digests = new LinkedHashSet<>(List.of(Storage.digest(incoming)));
    if (Files.exists(outgoing)) {
      digests.add(Storage.digest(outgoing));
    }
    files.put(name, List.copyOf(digests));
  }

  byte[] toJson() {
    return (new Gson().toJson(new Stored(FORMAT, files)) + "\n").getBytes(UTF_8);
  }
}
