package descent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;

/** Runs the packaged tool as a process, the way that users do. */
public final class Jar {
  public static final Path FILE = Path.of("target/descent.jar").toAbsolutePath();
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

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

  /** A class-data archive, made as the launcher makes one, halves the time of each start. */
  private static final class Archive {
    static final List<String> FLAGS = make();

    private static List<String> make() {
      try {
        Path folder = Files.createTempDirectory(FILE.getParent(), "archive");
        Runtime.getRuntime()
            .addShutdownHook(new Thread(() -> FileUtils.deleteQuietly(folder.toFile())));
        String archive = folder.resolve("descent.jsa").toString();
        run(
            new ProcessBuilder(
                    JAVA,
                    "-XX:TieredStopAtLevel=1",
                    "-XX:DumpLoadedClassList=classes",
                    "-cp",
                    FILE.toString(),
                    "descent.cli.Rehearsal",
                    folder.toString())
                .directory(folder.toFile()),
            "");
        run(
            new ProcessBuilder(
                    JAVA,
                    "-Xshare:dump",
                    "-XX:SharedClassListFile=classes",
                    "-XX:SharedArchiveFile=" + archive,
                    "-cp",
                    FILE.toString())
                .directory(folder.toFile()),
            "");
        return List.of(
            "-XX:SharedArchiveFile=" + archive, "-Ddescent.archive=" + archive, "-Xlog:disable");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private Jar() {}

  public static ProcessBuilder command(Path folder, String... args) {
    List<String> command =
        new ArrayList<>(
            List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", FILE.toString()));
    command.addAll(1, Archive.FLAGS);
    command.addAll(List.of(args));
    return new ProcessBuilder(command).directory(folder.toFile());
  }

  public static Run run(Path folder, String... args) {
    return run(command(folder, args), "");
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
      boolean ended = process.waitFor(4, TimeUnit.MINUTES);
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
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return new String(stream.readAllBytes(), UTF_8);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        task -> new Thread(task).start());
  }
}
