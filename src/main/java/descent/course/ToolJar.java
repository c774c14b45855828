package descent.course;

import com.google.gson.Gson;
import descent.io.BadInput;
import descent.io.Launcher;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The tool's own jar, as it goes into a workspace, a handout or an autograder. */
public final class ToolJar {
  static final String SOLUTIONS = "course/solutions/";

  private ToolJar() {}

  static Path file() {
    if (!Files.isRegularFile(Bundle.location())) {
      throw new BadInput(
          "This command needs the packaged tool. Run it through " + Launcher.kata() + ".");
    }
    return Bundle.location();
  }

  /** Returns the tool with the whole course, and with the solutions that are public. */
  static byte[] whole() throws IOException {
    return Course.addedSolutions().isEmpty()
        ? Files.readAllBytes(file())
        : copy(Course.exercises(), true);
  }

  /** Returns the tool with a course of just these exercises, and no solutions. */
  public static byte[] assigning(List<Exercise> exercises) throws IOException {
    return copy(exercises, false);
  }

  /** Edits a copy of the jar, as packing all of its entries again would take a second. */
  private static byte[] copy(List<Exercise> exercises, boolean solutions) throws IOException {
    Path copy = Files.createTempFile("descent", ".jar");
    try {
      Files.write(copy, Files.readAllBytes(file()));
      try (FileSystem jar = FileSystems.newFileSystem(copy)) {
        Path index = jar.getPath(Course.INDEX);
        FileTime built = Files.getLastModifiedTime(index);
        Files.writeString(
            index, new Gson().toJson(exercises.stream().map(Course::withReadings).toList()));
        // The same course then gives the same bytes.
        Files.getFileAttributeView(index, BasicFileAttributeView.class)
            .setTimes(built, built, built);
        if (!solutions && Files.exists(jar.getPath(SOLUTIONS))) {
          PathUtils.deleteDirectory(jar.getPath(SOLUTIONS));
        }
      }
      return Files.readAllBytes(copy);
    } finally {
      Files.deleteIfExists(copy);
    }
  }
}
