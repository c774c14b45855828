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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;

/** Packs an assignment for others to hold: a students' repository, or a Gradescope autograder. */
public final class Handout {

  private static final List<String> SCRIPTS = List.of("setup.sh", "run_autograder");

  private Handout() {}

  public static Installer.Changes repository(Settings settings, Path folder) throws IOException {
    if (Files.exists(folder.resolve(Workspace.SOLUTIONS))) {
      throw new BadInput(
          folder + " holds solutions, which a handout must not. Choose a new folder.");
    }
    List<Exercise> exercises = withParts(settings);
    Map<String, String> files = Installer.workspaceFiles(exercises);
    files.put(Settings.FILE, settings.toJson());
    files.put(".github/workflows/grade.yml", Bundle.text("templates/github.yml"));
    files.put(".gitlab-ci.yml", Bundle.text("templates/gitlab.yml"));
    return Installer.install(folder, files, ToolJar.assigning(exercises));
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
