package descent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.sun.jna.Function;
import descent.cli.ResidentKata;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;

/** One process of the packaged tool that runs command after command, with its workers warm. */
final class Resident {
  private static Resident current;

  private final Process process;

  /** What one output had for one command. The status is null if the process ended. */
  private record Said(String text, Integer status) {}

  private Resident() throws IOException {
    // Of the tests' classes it gets only this one, so the tool finds nothing that users lack.
    Path folder = Jar.scratch();
    String file = ResidentKata.class.getName().replace('.', '/') + ".class";
    try (InputStream bytes = Resident.class.getResourceAsStream("/" + file)) {
      FileUtils.copyToFile(bytes, folder.resolve(file).toFile());
    }
    List<String> command = new ArrayList<>(Jar.java());
    command.addAll(List.of("--add-opens=java.base/sun.nio.fs=ALL-UNNAMED", "-Ddescent.spares=2"));
    File jna = FileUtils.toFile(Function.class.getProtectionDomain().getCodeSource().getLocation());
    command.add("-cp");
    command.add(Jar.FILE + File.pathSeparator + folder + File.pathSeparator + jna);
    command.add(ResidentKata.class.getName());
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().putIfAbsent("CI", "true");
    process = builder.start();
  }

  static synchronized Jar.Run run(Path folder, String... args) {
    try {
      if (current == null || !current.process.isAlive()) {
        current = new Resident();
      }
      return current.ask(ArrayUtils.insert(0, args, folder.toRealPath().toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Jar.Run ask(String[] words) throws IOException {
    Writer commands = process.outputWriter(UTF_8);
    commands.write(new Gson().toJson(words) + "\n");
    commands.flush();
    CompletableFuture<Said> err = Jar.meanwhile(() -> read(process.errorReader(UTF_8)));
    Said out =
        Jar.meanwhile(() -> read(process.inputReader(UTF_8)))
            .orTimeout(Jar.PATIENCE_MINUTES, TimeUnit.MINUTES)
            .whenComplete((said, late) -> endIf(late != null))
            .join();
    int status = out.status == null ? process.onExit().join().exitValue() : out.status;
    return new Jar.Run(status, out.text, err.join().text);
  }

  private void endIf(boolean stuck) {
    if (stuck) {
      process.destroyForcibly();
    }
  }

  private static Said read(BufferedReader output) throws IOException {
    StringBuilder text = new StringBuilder();
    for (int letter = output.read(); letter >= 0; letter = output.read()) {
      if (letter == ResidentKata.END) {
        return new Said(text.toString(), Integer.valueOf(output.readLine()));
      }
      text.append((char) letter);
    }
    return new Said(text.toString(), null);
  }
}
