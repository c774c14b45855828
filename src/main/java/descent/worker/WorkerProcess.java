package descent.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import descent.io.ToolFailure;
import descent.runner.Stacks;
import descent.runner.Status;
import descent.runner.Stopwatch;
import descent.runner.compile.TreeCompiler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** The tool's end of one {@link Worker}. It ends a worker that is too stuck to end itself. */
final class WorkerProcess implements AutoCloseable {
  private static final Duration LONGEST_STANDSTILL = Duration.ofSeconds(13);

  private static final Duration TICK = Duration.ofMillis(50);
  private static final Duration TO_CALL_OFF = Duration.ofMillis(700);
  private static final String ENDED = "{ended}";

  private final Process process;
  private Duration used = Duration.ZERO;
  private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();

  /** {@code coreToSpare} says whether compiling can go on beside a job without slowing it. */
  WorkerProcess(boolean coreToSpare) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    // Jobs are short, so the quick compiler and the simple collector serve best.
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms32m", "-Xmx192m"));
    // Much of a job's code runs only a few hundred times, and would otherwise stay interpreted.
    command.add("-XX:CompileThresholdScaling=" + (coreToSpare ? "0.1" : "0.5"));
    // A class made to speed up each reflective call would be thrown away with its run.
    command.add("-Dsun.reflect.inflationThreshold=" + Integer.MAX_VALUE);
    // A search's methods hold hundreds of edits each.
    command.add("-XX:-DontCompileHugeMethods");
    // Collect old runs' classes early, so that memory stays level.
    command.addAll(List.of("-Xmn32m", "-XX:MetaspaceSize=8m", "-XX:SoftRefLRUPolicyMSPerMB=50"));
    command.addAll(
        List.of("-Xlog:disable", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-ea:descent..."));
    // A configuration class that does nothing turns the test engines' logging off.
    command.add("-Djava.util.logging.config.class=java.lang.Object");
    if (System.getProperty("descent.archive") != null) {
      command.add("-XX:SharedArchiveFile=" + System.getProperty("descent.archive"));
    }
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "descent.worker.Worker"));
    try {
      process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    } catch (IOException e) {
      throw new ToolFailure("it could not be started: " + e.getMessage());
    }
    Stacks.startDaemon(this::relay);
  }

  /**
   * Does one job. {@code unwanted} is asked now and then, with how long the checks have run.
   *
   * @throws ToolFailure if the worker gives no result, and the student's code is not to blame
   */
  JobResult run(Job job, Predicate<Duration> unwanted) throws InterruptedException {
    // On a thread of its own, as a worker that has stopped reading would block it.
    Stacks.startDaemon(() -> send(Wire.GSON.toJson(job)));
    String soFar = null;
    long checksBegan = 0;
    used = Duration.ZERO;
    // A worker that is able to has ended the job itself by then.
    Duration patience = job.longest().plusSeconds(1);
    Wait wait = new Wait();
    while (true) {
      String line = replies.poll(TICK.toMillis(), TimeUnit.MILLISECONDS);
      if (line == null) {
        if (wait.hasGoneOnFor(patience)) {
          String message = "Your code was still running after " + patience.toSeconds();
          return stopped(soFar, Status.TIMEOUT, message + " seconds.");
        }
      } else if (ENDED.equals(line)) {
        return afterTheEnd(soFar);
      } else if (line.startsWith("{\"soFar\"")) {
        checksBegan = soFar == null ? System.nanoTime() : checksBegan;
        soFar = line;
        wait.stillTicks = 0;
      } else {
        Reply reply = parse(line);
        if (reply.fault() != null) {
          throw new ToolFailure(reply.fault());
        }
        return reply.result();
      }
      if (unwanted.test(Duration.ofNanos(soFar == null ? 0 : System.nanoTime() - checksBegan))) {
        throw new Cancelled();
      }
    }
  }

  /** Ends a search that was cancelled, and says whether the worker is ready for another job. */
  boolean callOff() throws InterruptedException {
    send("");
    String line;
    do {
      line = replies.poll(TO_CALL_OFF.toMillis(), TimeUnit.MILLISECONDS);
    } while (line != null && line.startsWith("{\"soFar\""));
    return line != null && line.startsWith("{\"result\"") && !parse(line).result().last();
  }

  /** Returns roughly the processor time of the last job. */
  Duration used() {
    return used;
  }

  boolean isAlive() {
    return process.isAlive();
  }

  private JobResult afterTheEnd(String soFar) throws InterruptedException {
    int status = process.waitFor();
    if (status != Worker.OUT_OF_MEMORY || soFar == null) {
      throw new ToolFailure("it was ended from outside, with status " + status);
    }
    return stopped(soFar, Status.CRASHED, Worker.outOfMemory(""));
  }

  private static JobResult stopped(String soFar, Status status, String message) {
    return soFar != null
        ? parse(soFar).soFar().stoppedBy(status, message)
        : JobResult.stoppedBy(Status.COMPILE_ERROR, "compiles", TreeCompiler.GAVE_UP).asLast();
  }

  /** Apart, so that starting a worker does not wait for Gson to load. */
  private static final class Wire {
    static final Gson GSON = new Gson();
  }

  private static Reply parse(String line) {
    try {
      return Wire.GSON.fromJson(line, Reply.class);
    } catch (JsonParseException e) {
      throw new ToolFailure("it was ended in the middle of its answer");
    }
  }

  private synchronized void send(String line) {
    try {
      Writer jobs = process.outputWriter(UTF_8);
      jobs.write(line + "\n");
      jobs.flush();
    } catch (IOException e) {
      close();
    }
  }

  private void relay() {
    try {
      // Anything else is the JVM's own chatter.
      process.inputReader(UTF_8).lines().filter(line -> line.startsWith("{")).forEach(replies::add);
    } catch (UncheckedIOException e) {
      close();
    } finally {
      replies.add(ENDED);
    }
  }

  /** The wait for one job. It is counted in our own turns too, so that sleep adds nothing. */
  private final class Wait {
    private final Stopwatch stopwatch = new Stopwatch(process.toHandle());
    private long ticks;
    private long stillTicks;
    private Duration latest;

    boolean hasGoneOnFor(Duration patience) {
      // Most jobs are over before it is worth asking the system.
      if (++ticks < 5) {
        return false;
      }
      Duration cpu = Stopwatch.cpu(process.toHandle());
      stillTicks = cpu.equals(latest) ? stillTicks + 1 : 0;
      used = latest == null || !process.isAlive() ? used : used.plus(cpu.minus(latest));
      latest = cpu;
      if (stillTicks > LONGEST_STANDSTILL.dividedBy(TICK)) {
        throw new ToolFailure("it was suspended from outside");
      }
      return process.isAlive() && stopwatch.isPast(patience);
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
