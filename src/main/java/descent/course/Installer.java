package descent.course;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import descent.io.BadInput;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * Makes a student's workspace from the tool's jar, or brings one up to date. It notes a digest of
 * each file that it writes, which is how a later run tells an old file from an edited one.
 */
public final class Installer {
  public static final String JAR = "tool/descent.jar";

  private static final String RECORD = "tool/installed.json";
  private static final String CHECKS = "src/checks/java/";
  private static final String DATA = "src/checks/resources/";
  private static final String SHARED_CODE =
      "src/(main/java/descent|checks/java/descent/checks/support)(/\\w+)+\\.java";
  private static final Pattern UNPACKED =
      Pattern.compile("workspace/.*[^/]|course/(chapters.txt|.*/golden.json)");
  private static final int FORMAT = 1;

  /** How many files were added and updated, and which edited ones were left alone. */
  public record Changes(int added, int updated, List<String> kept) {}

  private record Installed(int format, Map<String, String> files) {}

  private Installer() {}

  /** Makes the whole course's workspace, whose jar holds the solutions. */
  public static Changes init(Path home) throws IOException {
    return install(home, workspaceFiles(Course.exercises()), ToolJar.whole());
  }

  /** Returns the exercises that an earlier run put into a folder. */
  public static List<Exercise> exercisesIn(Path home) throws IOException {
    if (Files.isRegularFile(home.resolve(JAR)) && isDescent(home.resolve(JAR))) {
      try (ZipFile jar = new ZipFile(home.resolve(JAR).toFile())) {
        ZipEntry index = jar.getEntry(Course.INDEX);
        if (index != null) {
          return List.of(
              new Gson().fromJson(Storage.reader(jar.getInputStream(index)), Exercise[].class));
        }
      }
    }
    // The first release's jar has no such index, and its handouts no exercise of an instructor's.
    Set<String> files = readRecord(home.resolve(RECORD)).keySet();
    return Course.exercises().stream()
        .filter(exercise -> files.contains(Workspace.EXERCISES + "/" + exercise.file()))
        .toList();
  }

  /** Returns the text of a workspace for these exercises, by path. */
  public static Map<String, String> workspaceFiles(List<Exercise> exercises) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(ToolJar.file().toFile())) {
      zip.stream()
          .map(ZipEntry::getName)
          .filter(UNPACKED.asMatchPredicate())
          .forEach(
              name ->
                  files.put(
                      name.startsWith("course/")
                          ? DATA + name
                          : name.substring("workspace/".length()),
                      Bundle.text(name)));
    }
    // Maven leaves git's own files out of a jar, so they travel without their dots.
    files.put(".gitignore", files.remove("gitignore"));
    files.put(".gitattributes", files.remove("gitattributes"));
    files.keySet().removeIf(path -> isForAnother(path, exercises));
    for (Exercise exercise : exercises) {
      files.put(Workspace.EXERCISES + "/" + exercise.file(), exercise.stub());
      if (exercise.ownChecks() != null) {
        exercise.ownChecks().sources().forEach((path, text) -> files.put(CHECKS + path, text));
      }
    }
    return files;
  }

  /** A chapter's checks, and their helpers, are named after their exercise's class. */
  private static boolean isForAnother(String path, List<Exercise> exercises) {
    String checks = CHECKS + "descent/checks/";
    return path.startsWith(checks)
        && !path.startsWith(checks + "support/")
        && exercises.stream()
            .map(e -> checks + Exercise.packageOf(e.chapter()) + "/" + e.className())
            .noneMatch(start -> path.matches(start + "(Test|Parts).java"));
  }

  public static Changes install(Path home, Map<String, String> files, byte[] jar)
      throws IOException {
    if (new Workspace(home).isCheckout()) {
      throw new BadInput(home + " is Descent's own checkout. Choose a new folder.");
    }
    Map<String, String> digests = readRecord(home.resolve(RECORD));
    Map<String, String> before = Map.copyOf(digests);
    Output.Signature unedited =
        (name, file) ->
            switch (name) {
              case JAR -> !before.isEmpty() || isDescent(file);
              case RECORD -> true;
              default -> digest(Storage.read(file)).equals(before.get(name));
            };
    List<String> kept = new ArrayList<>();
    int added = 0;
    int updated = 0;
    try (Output out = Output.among(home, Inputs.NONE, unedited)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        Path path = home.resolve(file.getKey());
        String wanted = digest(file.getValue());
        if (!Files.isRegularFile(path) || !digest(Storage.read(path)).equals(wanted)) {
          if (!out.mayReplace(file.getKey())) {
            kept.add(file.getKey());
            continue;
          }
          out.write(file.getKey(), file.getValue());
          added += Files.exists(path) ? 0 : 1;
          updated += Files.exists(path) ? 1 : 0;
        }
        digests.put(file.getKey(), wanted);
      }
      // What the tool no longer ships may not compile beside what it does.
      for (String old : before.keySet()) {
        if (old.matches(SHARED_CODE) && !files.containsKey(old)) {
          out.discard(old);
        }
      }
      Path tool = home.resolve(JAR);
      if (!Files.isRegularFile(tool) || !Arrays.equals(Files.readAllBytes(tool), jar)) {
        out.write(JAR, jar);
      }
      Gson gson = new GsonBuilder().setPrettyPrinting().create();
      out.write(RECORD, gson.toJson(new Installed(FORMAT, digests)) + "\n");
      out.commit();
    }
    home.resolve("kata").toFile().setExecutable(true, false);
    return new Changes(added, updated, kept);
  }

  private static boolean isDescent(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.getEntry("descent/cli/Kata.class") != null;
    } catch (ZipException e) {
      return false;
    }
  }

  /** Without a readable record, every file that differs counts as edited, which loses nothing. */
  private static Map<String, String> readRecord(Path file) {
    Map<String, String> digests = new TreeMap<>();
    if (!Files.exists(file)) {
      return digests;
    }
    try {
      Installed record = new Gson().fromJson(Storage.read(file), Installed.class);
      if (record != null && record.format() > FORMAT) {
        throw new BadInput(file + " is from a newer Descent. Run init with that version's jar.");
      }
      if (record == null || record.files() == null) {
        throw new JsonParseException("incomplete");
      }
      digests.putAll(record.files());
      digests.values().removeIf(Objects::isNull);
    } catch (JsonParseException e) {
      Storage.setAside(file);
    }
    return digests;
  }

  /** Git may change a file's line ends, which is no edit. */
  private static String digest(String text) {
    return Storage.digest(text.replace("\r", ""));
  }
}
