package descent.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import descent.io.BadInput;
import descent.io.Launcher;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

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

  private static byte[] copy(List<Exercise> exercises, boolean solutions) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile tool = new ZipFile(file().toFile());
        ZipOutputStream copy = new ZipOutputStream(bytes)) {
      for (ZipEntry entry : Collections.list(tool.entries())) {
        if (solutions || !entry.getName().startsWith(SOLUTIONS)) {
          ZipEntry same = new ZipEntry(entry.getName());
          same.setTime(entry.getTime());
          copy.putNextEntry(same);
          copy.write(
              entry.getName().equals(Course.INDEX)
                  ? new Gson()
                      .toJson(exercises.stream().map(Course::withReadings).toList())
                      .getBytes(UTF_8)
                  : tool.getInputStream(entry).readAllBytes());
        }
      }
    }
    return bytes.toByteArray();
  }
}
