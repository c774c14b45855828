package descent;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.course.Course;
import descent.runner.Status;
import descent.worker.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A real {@code kata watch} process, with its output as a queue of lines. */
public final class Watching implements AutoCloseable {
  public final Process process;
  private final Path home;
  private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

  public Watching(Path home, String... args) throws IOException {
    this.home = home;
    process = Jar.command(home, args).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    Thread reader = new Thread(() -> process.inputReader(UTF_8).lines().forEach(lines::add));
    reader.setUncaughtExceptionHandler((thread, closed) -> lines.add("(closed)"));
    reader.start();
  }

  public Path file(String id) {
    return home.resolve("exercises").resolve(Course.find(id).file());
  }

  public void save(String id, String source) throws IOException {
    Files.writeString(file(id), source);
  }

  public void press(char key) throws IOException {
    process.getOutputStream().write(key);
    process.getOutputStream().flush();
  }

  /** Returns the next line of JSON's verdict. */
  public Verdict verdict() throws InterruptedException {
    JsonObject line = JsonParser.parseString(line()).getAsJsonObject();
    return new Gson().fromJson(line.getAsJsonArray("exercises").get(0), Verdict.class);
  }

  public Verdict expect(String id, Status status) throws InterruptedException {
    Verdict verdict = verdict();
    assertThat(verdict).extracting(Verdict::id, Verdict::status).containsExactly(id, status);
    return verdict;
  }

  /** Returns the next page of text, which ends with the keys. */
  public String page() throws InterruptedException {
    StringJoiner page = new StringJoiner("\n");
    while (!page.toString().endsWith("q quit")) {
      page.add(line());
    }
    return page.toString().strip();
  }

  public String line() throws InterruptedException {
    String line = lines.poll(60, TimeUnit.SECONDS);
    assertThat(line).as("the next line of output").isNotNull();
    return line;
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
