package descent.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;

/** The tool's end of one {@link Worker}. */
final class WorkerProcess implements AutoCloseable {
  /** For a worker too stuck to time itself out. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final ScheduledExecutorService ALARMS =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            return thread;
          });

  private final Process process;
  private final BufferedReader answers;

  WorkerProcess() {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // Jobs are short, so the quick compiler and the simple collector serve best.
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms32m", "-Xmx192m"));
    // Collect old runs' classes early, so that memory stays level.
    command.addAll(List.of("-Xmn16m", "-XX:MetaspaceSize=8m", "-XX:SoftRefLRUPolicyMSPerMB=50"));
    command.addAll(
        List.of("-Xlog:disable", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-ea:descent..."));
    // A configuration class that does nothing turns the test engines' logging off.
    command.add("-Djava.util.logging.config.class=java.lang.Object");
    if (System.getProperty("descent.archive") != null) {
      command.add("-XX:SharedArchiveFile=" + System.getProperty("descent.archive"));
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "descent.runner.Worker"));
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    answers = process.inputReader(UTF_8);
  }

  JobResult run(Job job, Gson gson) {

    ScheduledFuture<?> deadline =
        ALARMS.schedule(this::close, PATIENCE.toSeconds(), TimeUnit.SECONDS);
    try {
      Writer jobs = process.outputWriter(UTF_8);
      jobs.write(gson.toJson(job) + "\n");
      jobs.flush();
      for (String line = answers.readLine(); line != null; line = answers.readLine()) {
        // Anything else is the JVM's own chatter.
        if (line.startsWith("{")) {
          return gson.fromJson(line, JobResult.class);
        }
      }
      return silence(deadline.getDelay(TimeUnit.SECONDS) <= 0);
    } catch (IOException e) {
      return silence(deadline.getDelay(TimeUnit.SECONDS) <= 0);
    } finally {
      deadline.cancel(false);
    }
  }

  boolean isAlive() {
    return process.isAlive();
  }

  private static JobResult silence(boolean timedOut) {
    return timedOut
        ? JobResult.stoppedBy(Status.TIMEOUT, "runs", "No answer came. Look for an endless wait.")
        : JobResult.stoppedBy(Status.CRASHED, "runs", "The checks' process died. Run them again.");
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
