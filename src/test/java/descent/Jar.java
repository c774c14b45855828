package descent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.SystemUtils;

/** Runs the packaged tool in another process, and tells what a user would see. */
public final class Jar {
  public static final Path FILE = Path.of("target/descent.jar").toAbsolutePath();
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  static final int PATIENCE_MINUTES = 4;

  /** What a finished process left. */
  public record Run(int status, String out, String err) {
    public JsonObject json() {
      return JsonParser.parseString(out).getAsJsonObject();
    }

    public void expectRefusal(String... words) {
      assertThat(err.lines()).singleElement().asString().contains(words);
      assertThat(status).isEqualTo(2);
      assertThat(out).isEmpty();
    }
  }

  private Jar() {}

  /** Returns the command for a process of its own, as a user starts one. */
  public static ProcessBuilder command(Path folder, String... args) {
    List<String> command = new ArrayList<>(java());
    command.addAll(List.of("-jar", FILE.toString()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).directory(folder.toFile());
  }

  /** Starting Java would take most of a command's time, so the commands share one process. */
  public static Run run(Path folder, String... args) {
    // A student's own program may do anything to the process that runs it.
    return SystemUtils.IS_OS_UNIX && !List.of(args).contains("run")
        ? Resident.run(folder, args)
        : run(command(folder, args), "");
  }

  static List<String> java() {
    return List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");
  }

  /** Returns a new folder beside the jar, which goes when the tests end. */
  static Path scratch() throws IOException {
    Path folder = Files.createTempDirectory(FILE.getParent(), "scratch");
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
    return folder;
  }

  public static Run run(ProcessBuilder command, String input) {
    try {
      // As in CI, the launcher then leaves nothing running in a folder that is about to go.
      command.environment().putIfAbsent("CI", "true");
      Process process = command.start();
      CompletableFuture<String> out = drain(process.getInputStream());
      CompletableFuture<String> err = drain(process.getErrorStream());
      try (Writer keys = process.outputWriter(UTF_8)) {
        keys.write(input);
      }
      boolean ended = process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES);
      if (!ended) {
        process.destroyForcibly();
        fail("%s did not end", command.command());
      }
      return new Run(process.exitValue(), out.join(), err.join());
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private static CompletableFuture<String> drain(InputStream stream) {
    return meanwhile(() -> new String(stream.readAllBytes(), UTF_8));
  }

  /** On a thread of its own, as a read may wait for long. */
  static <T> CompletableFuture<T> meanwhile(IOSupplier<T> read) {
    return CompletableFuture.supplyAsync(read.asSupplier(), task -> new Thread(task).start());
  }
}
