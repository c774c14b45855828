package descent.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Exercise;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/**
 * The process in which students' code runs. It reads jobs from standard input, and answers each on
 * standard output. After a runaway it answers and ends, as nothing less stops one for certain.
 */
public final class Worker {
  private static final long ENDLESS_OUTPUT = 1_000_000;

  private final Gson gson = Reading.GSON;
  private final PrintStream answers;
  private final CapturedOutput output = new CapturedOutput();
  private final JobRunner runner = new JobRunner();
  private volatile Tally running;

  /** Let go of when memory runs out, which leaves room to say so. */
  @SuppressWarnings("unused")
  private byte[] reserve = new byte[4_000_000];

  private Worker(PrintStream answers) {
    this.answers = answers;
  }

  public static void main(String[] args) throws InterruptedException {
    BlockingQueue<String> jobs = new LinkedBlockingQueue<>();
    startDaemon(() -> readUntilTheToolIsGone(jobs));
    new Worker(new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8)).serve(jobs);
  }

  /** Runs stubs in this process, to load the classes that a worker needs. */
  public static void rehearse(List<Exercise> exercises) {
    Worker worker = new Worker(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    for (Exercise exercise : exercises) {
      Job job = new Job(exercise.id(), Map.of(exercise.file(), Course.stub(exercise)), 1, false);
      worker.answer(worker.runner.run(job, new Tally(worker.output, thrown -> {})));
    }
  }

  private void serve(BlockingQueue<String> jobs) throws InterruptedException {
    PrintStream captured = output.asStream();
    System.setOut(captured);
    System.setErr(captured);
    startDaemon(new Watchdog(() -> running, this::timeOut));
    Runtime.getRuntime().addShutdownHook(new Thread(this::exitCalled));
    while (true) {
      Job job = gson.fromJson(jobs.take(), Job.class);
      running = new Tally(output, thrown -> stop(Status.CRASHED, thrown.getMessage()));
      try {
        JobResult result = runner.run(job, running);
        // A parallel stream can leave code running after its check has failed.
        answer(isClogged() || !placeInAnyThread().isEmpty() ? result.asLast() : result);
      } catch (OutOfMemoryError e) {
        reserve = null;
        stop(
            Status.CRASHED,
            "Your code ran out of memory%s. Look for a list or array that grows without end."
                .formatted(place(Arrays.stream(e.getStackTrace()))));
      } catch (RuntimeException | Error e) {
        stop(Status.CRASHED, "The checks could not run: " + e);
      }
    }
  }

  /** Says whether a job has left so much in static fields that the next might run short. */
  private static boolean isClogged() {
    Runtime jvm = Runtime.getRuntime();
    if (jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 2) {
      jvm.gc();
    }
    return jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() / 2;
  }

  private synchronized void answer(JobResult result) {
    running = null;
    answers.println(gson.toJson(result));
    answers.flush();
  }

  private void timeOut() {
    String what = output.written() > ENDLESS_OUTPUT ? "printing" : "running";
    stop(
        Status.TIMEOUT,
        "Your code was still %s after %d seconds%s. Look for a loop that never ends."
            .formatted(what, Watchdog.LIMIT.toSeconds(), placeInAnyThread()));
  }

  private void exitCalled() {
    String place = placeInAnyThread();
    if (!place.isEmpty()) {
      stop(Status.CRASHED, "Your code called System.exit" + place + ". Return or throw instead.");
    }
  }

  private synchronized void stop(Status status, String message) {
    if (running != null) {
      answer(running.stopped(status, message));
      Runtime.getRuntime().halt(1);
    }
  }

  private static String placeInAnyThread() {
    return place(Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream));
  }

  private static String place(Stream<StackTraceElement> frames) {
    return frames
        .filter(frame -> TreeLoader.isTreePackage(TreeLoader.packageOf(frame.getClassName())))
        .findFirst()
        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("");
  }

  /** The pipe closes however the tool ends, even by a kill, so no worker outlives it. */
  private static void readUntilTheToolIsGone(BlockingQueue<String> jobs) {
    BufferedReader tool = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    System.setIn(InputStream.nullInputStream());
    try {
      tool.lines().forEach(jobs::add);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private static void startDaemon(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
  }
}
