package descent.grading.output;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Installer;
import descent.course.ToolJar;
import descent.course.Workspace;
import descent.grading.intake.Item;
import descent.grading.marks.Settings;
import descent.io.BadInput;
import descent.io.Inputs;
import descent.io.Output;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** Packs an assignment for others to hold: a students' repository, or a Gradescope autograder. */
public final class Handout {

  private static final List<String> SCRIPTS = List.of("setup.sh", "run_autograder");

  private Handout() {}

  public static Installer.Changes repository(Settings settings, Path folder) throws IOException {
    if (Files.exists(folder.resolve(Workspace.SOLUTIONS))) {
      throw new BadInput(
          folder + " holds solutions, which a handout must not. Choose a new folder.");
    }
    List<Exercise> exercises =
        withEarlier(
            withParts(settings).stream()
                .map(exercise -> exercise.withHints(settings.hints()))
                .toList(),
            folder);
    Map<String, String> files = Installer.workspaceFiles(exercises);
    keepEarlierSettings(folder, settings, files);
    files.put(Settings.FILE, settings.forStudents());
    files.put(placeOf(settings), settings.forStudents());
    files.put(".github/workflows/grade.yml", Bundle.text("templates/github.yml"));
    files.put(".gitlab-ci.yml", Bundle.text("templates/gitlab.yml"));
    return Installer.install(folder, files, ToolJar.assigning(exercises));
  }

  /** Adds what the folder was handed before, so that earlier assignments keep working. */
  private static List<Exercise> withEarlier(List<Exercise> assigned, Path folder)
      throws IOException {
    Map<String, Exercise> all = new HashMap<>();
    for (Exercise earlier : Installer.exercisesIn(folder)) {
      // An instructor's own exercise is known only to that jar, unless --course names it again.
      if (Course.withId(earlier.id()).isEmpty()) {
        Course.add(earlier, Optional.empty());
      }
      int hints = Objects.requireNonNullElse(earlier.mostHints(), earlier.hints().size());
      all.put(earlier.id(), Course.find(earlier.id()).withHints(hints));
    }
    assigned.forEach(exercise -> all.put(exercise.id(), exercise));
    return Course.exercises().stream()
        .map(exercise -> all.get(exercise.id()))
        .filter(Objects::nonNull)
        .toList();
  }

  /** The first release's handouts had their settings in one place only. */
  private static void keepEarlierSettings(
      Path folder, Settings settings, Map<String, String> files) {
    if (Files.exists(folder.resolve(Installer.JAR))
        && Files.exists(folder.resolve(Settings.FILE))) {
      Settings earlier = Settings.load(new Workspace(folder), null);
      if (!Files.exists(folder.resolve(placeOf(earlier)))
          && !placeOf(earlier).equals(placeOf(settings))) {
        files.put(placeOf(earlier), earlier.forStudents());
      }
    }
  }

  /** An assignment with no name of its own goes by its first exercise. */
  private static String placeOf(Settings settings) {
    String name =
        settings
            .assignment()
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-")
            .replaceAll("^-|-$", "");
    boolean unnamed = name.equals("descent") || !name.matches(".*[a-z].*");
    return "assignments/"
        + (unnamed ? settings.points().keySet().iterator().next().id() : StringUtils.left(name, 60))
        + ".json";
  }

  public static void gradescope(Settings settings, Path file) throws IOException {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".zip")) {
      throw new BadInput("The autograder is a zip, so its name should end in .zip: autograder.zip");
    }
    String name = file.getFileName().toString();
    Path scratch = Files.createTempDirectory("descent");
    try (Output out = Output.among(file.resolveSibling(""), Inputs.NONE, Handout::isAutograder)) {
      out.claim(name);
      Path draft = scratch.resolve("autograder.zip");
      try (FileSystem zip =
          FileSystems.newFileSystem(
              draft, Map.of("create", true, "enablePosixFileAttributes", true))) {
        Files.write(zip.getPath("descent.jar"), ToolJar.assigning(withParts(settings)));
        Files.writeString(zip.getPath(Settings.FILE), settings.toJson());
        for (String script : SCRIPTS) {
          Files.writeString(zip.getPath(script), Bundle.text("templates/" + script));
          Files.setPosixFilePermissions(
              zip.getPath(script), PosixFilePermissions.fromString("rwxr-xr-x"));
        }
      }
      out.write(name, Files.readAllBytes(draft));
      out.commit();
    } finally {
      FileUtils.deleteQuietly(scratch.toFile());
    }
  }

  private static boolean isAutograder(String name, Path file) throws IOException {
    try (ZipFile zip = Item.openZip(file)) {
      Set<String> entries = zip.stream().map(ZipEntry::getName).collect(Collectors.toSet());
      return entries.equals(Set.of("descent.jar", Settings.FILE, SCRIPTS.get(0), SCRIPTS.get(1)));
    } catch (ZipException e) {
      return Files.size(file) == 0;
    }
  }

  /** An exercise cannot run without its parts, so they come along even if they earn nothing. */
  private static List<Exercise> withParts(Settings settings) {
    Set<Exercise> needed = new HashSet<>();
    settings.points().keySet().forEach(exercise -> needed.addAll(Course.withParts(exercise)));
    return Course.exercises().stream().filter(needed::contains).toList();
  }
}
