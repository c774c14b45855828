package descent.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Makes a student's workspace from the tool's jar, or brings one up to date. It notes a digest of
 * each file that it writes, which is how a later run tells an old file from an edited one.
 */
public final class Installer {
  public static final String JAR = "tool/descent.jar";

  private static final String RECORD = "tool/installed.json";
  private static final int FORMAT = 1;

  /** How many files were added and updated, and which edited ones were left alone. */
  public record Changes(int added, int updated, List<String> kept) {}

  private record Installed(int format, Map<String, String> files) {}

  private Installer() {}

  /** Makes the whole course's workspace, whose jar holds the solutions. */
  public static Changes init(Path home) throws IOException {
    return install(home, workspaceFiles(Course.exercises()), Files.readAllBytes(jar()));
  }

  /** Returns the text of a workspace for these exercises, by path. */
  public static Map<String, String> workspaceFiles(List<Exercise> exercises) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar().toFile())) {
      zip.stream()
          .map(ZipEntry::getName)
          .filter(name -> name.startsWith("workspace/") && !name.endsWith("/"))
          .forEach(name -> files.put(name.substring("workspace/".length()), Bundle.text(name)));
    }
    if (exercises.stream().allMatch(exercise -> exercise.needs().isEmpty())) {
      files.keySet().removeIf(path -> path.endsWith("/GridParts.java"));
    }
    // Maven leaves git's own files out of a jar, so they travel without their dots.
    files.put(".gitignore", files.remove("gitignore"));
    files.put(".gitattributes", files.remove("gitattributes"));
    files.keySet().removeIf(path -> path.endsWith("Test.java") && !isCheckOf(exercises, path));
    exercises.forEach(e -> files.put(Workspace.EXERCISES + "/" + e.file(), Course.stub(e)));
    return files;
  }

  private static boolean isCheckOf(List<Exercise> exercises, String path) {
    return exercises.stream()
        .anyMatch(e -> path.endsWith(e.checksClass().replace('.', '/') + ".java"));
  }

  public static Changes install(Path home, Map<String, String> files, byte[] jar)
      throws IOException {
    if (new Workspace(home).isCheckout()) {
      throw new BadInput(home + " is Descent's own checkout. Choose a new folder.");
    }
    Files.createDirectories(home);
    Map<String, String> digests = readRecord(home.resolve(RECORD));
    List<String> kept = new ArrayList<>();
    int added = 0;
    int updated = 0;
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = home.resolve(file.getKey());
      String wanted = digest(file.getValue());
      String found =
          Files.exists(path) ? digest(new String(Files.readAllBytes(path), UTF_8)) : null;
      if (found == null) {
        Storage.write(path, file.getValue());
        added++;
      } else if (!found.equals(wanted)) {
        if (!found.equals(digests.get(file.getKey()))) {
          kept.add(file.getKey());
          continue;
        }
        Storage.write(path, file.getValue());
        updated++;
      }
      digests.put(file.getKey(), wanted);
    }
    Path tool = home.resolve(JAR);
    if (!Files.exists(tool) || !Arrays.equals(Files.readAllBytes(tool), jar)) {
      Storage.write(tool, jar);
    }
    home.resolve("kata").toFile().setExecutable(true, false);
    Gson gson = new GsonBuilder().setPrettyPrinting().create();
    Storage.write(home.resolve(RECORD), gson.toJson(new Installed(FORMAT, digests)) + "\n");
    return new Changes(added, updated, kept);
  }

  public static Path jar() {
    if (!Files.isRegularFile(Bundle.location())) {
      throw new BadInput("This command needs the packaged tool. Run it through ./kata.");
    }
    return Bundle.location();
  }

  /** Without a readable record, every file that differs counts as edited, which loses nothing. */
  private static Map<String, String> readRecord(Path file) throws IOException {
    try {
      Installed record = new Gson().fromJson(Files.readString(file), Installed.class);
      if (record != null && record.format() > FORMAT) {
        throw new BadInput(file + " is from a newer Descent. Run init with that version's jar.");
      }
      return record == null || record.files() == null
          ? new TreeMap<>()
          : new TreeMap<>(record.files());
    } catch (NoSuchFileException | JsonParseException e) {
      return new TreeMap<>();
    }
  }

  /** Git may change a file's line ends, which is no edit. */
  private static String digest(String text) {
    return Storage.digest(text.replace("\r", ""));
  }
}
