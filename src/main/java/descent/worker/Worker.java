package descent.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import descent.course.Course;
import descent.course.Exercise;
import descent.runner.Stacks;
import descent.runner.Status;
import descent.runner.Stopwatch;
import descent.runner.Watchdog;
import descent.runner.compile.TreeCompiler;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * The process in which students' code runs. It reads jobs from standard input, and answers each on
 * standard output. After a runaway it answers and ends, as nothing less stops one for certain.
 */
public final class Worker {
  /** The exit status of a worker that has too little memory left even to say so. */
  static final int OUT_OF_MEMORY = 87;

  /** The time for all of an exercise's checks together. */
  private static final Duration ALL_CHECKS = Duration.ofSeconds(10);

  private static final long LAST_WORDS_NANOS = 1_500_000_000;
  private static final long ENDLESS_OUTPUT = 1_000_000;

  /** A library may keep a class that it has seen, so a worker retires before that tells. */
  private static final int MOST_CLASSES = 3000;

  /** A suite is loaded anew for each version that it is run against, and so is code in a search. */
  private static final int CLASSES_OF_A_SUITE = 10;

  private final Gson gson = new Gson();
  private final PrintStream answers;
  private final CapturedOutput output = new CapturedOutput();
  private final JobRunner runner = new JobRunner();
  private volatile Tally running;
  private volatile Stopwatch job;
  private volatile Duration longest;

  /** Let go of when memory runs out, which leaves room to say so. */
  @SuppressWarnings("unused")
  private byte[] reserve = new byte[4_000_000];

  private Worker(PrintStream answers) {
    this.answers = answers;
  }

  public static void main(String[] args) throws InterruptedException {
    BlockingQueue<String> jobs = new LinkedBlockingQueue<>();
    Stacks.startDaemon(() -> readUntilTheToolIsGone(jobs));
    new Worker(new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8)).serve(jobs);
  }

  /** Runs stubs in this process, to load the classes that a worker needs. */
  public static void rehearse(List<Exercise> exercises) {
    Worker worker = new Worker(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    for (Exercise exercise : exercises) {
      String begun = exercise.stub() + ";";
      Job job = new Job(exercise.id(), Map.of(exercise.file(), begun), 1, false, List.of(), null);
      worker.answer(
          worker.runner.run(job, new Tally(worker.output, thrown -> {}, soFar -> {}), () -> true));
    }
  }

  static String outOfMemory(String place) {
    return "Your code ran out of memory%s. Look for a list or array that grows without end."
        .formatted(place);
  }

  private void serve(BlockingQueue<String> jobs) throws InterruptedException {
    PrintStream captured = output.asStream();
    System.setOut(captured);
    System.setErr(captured);
    Runtime.getRuntime().addShutdownHook(new Thread(this::exitCalled));
    Stacks.startDaemon(this::watch);
    // The tool is still starting, so this much of the first job costs no time.
    Course.exercises();
    for (int loaded = 0; ; ) {
      Job next = gson.fromJson(jobs.take(), Job.class);
      if (next == null) {
        // An empty line, which has done its job of ending a search.
        continue;
      }
      job = new Stopwatch(ProcessHandle.current());
      longest = next.longest();
      running =
          new Tally(
              output,
              thrown -> stop(Status.CRASHED, thrown.getMessage()),
              soFar -> send(new Reply(soFar, null, null)));
      try {
        JobResult result = runner.run(next, running, () -> !jobs.isEmpty());
        // A parallel stream can leave code running after its check has failed.
        loaded += result.suite() == null && next.search() == null ? 1 : CLASSES_OF_A_SUITE;
        boolean spent = loaded >= MOST_CLASSES || isFull(0.5) || !Stacks.place().isEmpty();
        answer(spent ? result.asLast() : result);
      } catch (OutOfMemoryError e) {
        stopForMemory(e);
      } catch (RuntimeException | Error e) {
        giveUp(e.toString());
      }
    }
  }

  private void watch() {
    try {
      new Watchdog(Watchdog.LIMIT, this::stage, this::stalled).watch();
    } catch (OutOfMemoryError | LinkageError e) {
      // The student's code has left this thread no room even to load a class. If it does not catch
      // the error, the main thread is about to say where it was.
      LockSupport.parkNanos(LAST_WORDS_NANOS);
      Runtime.getRuntime().halt(OUT_OF_MEMORY);
    }
  }

  private long stage() {
    Tally tally = running;
    long stage = tally == null ? Watchdog.IDLE : tally.stage();
    // Code that catches its own OutOfMemoryError would otherwise keep the collector busy for ever.
    if (stage != Watchdog.IDLE && isFull(0.95)) {
      reserve = null;
      String place = Stacks.place();
      // With no place, the error is on its way up, and will be reported with its own.
      if (!place.isEmpty()) {
        stop(Status.CRASHED, outOfMemory(place));
      }
    }
    if (tally != null && job.isPast(tally.isSettled() ? longest : ALL_CHECKS)) {
      ranOut(stage == Watchdog.IDLE);
    }
    return stage;
  }

  private void ranOut(boolean compiling) {
    if (compiling) {
      stop(Status.COMPILE_ERROR, TreeCompiler.GAVE_UP);
    } else {
      stop(
          Status.TIMEOUT,
          "Your code is too slow: all the checks together have %d seconds, and they were used up%s."
              .formatted(ALL_CHECKS.toSeconds(), Stacks.sample().place()));
    }
  }

  private void stalled(Watchdog.Stall stall) {
    Tally tally = running;
    if (tally == null || (stall == Watchdog.Stall.RUNNING && tally.isSettled())) {
      // The findings have what is left of the whole job's time.
      return;
    }
    if (stall == Watchdog.Stall.BLOCKED && Stacks.place().isEmpty()) {
      giveUp("it stood still outside your code");
    } else {

      boolean floods = output.written() > ENDLESS_OUTPUT;
      stop(Status.TIMEOUT, stall.describe(floods ? "printing" : "running", Watchdog.LIMIT));
    }
  }

  /** Says whether more than this share of the memory is in use, and not by garbage. */
  private static boolean isFull(double share) {
    Runtime jvm = Runtime.getRuntime();
    if (jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() * share) {
      jvm.gc();
    }
    return jvm.totalMemory() - jvm.freeMemory() > jvm.maxMemory() * share;
  }

  private void stopForMemory(OutOfMemoryError thrown) {
    reserve = null;
    try {
      stop(Status.CRASHED, outOfMemory(Stacks.placeOf(thrown)));
    } finally {
      Runtime.getRuntime().halt(OUT_OF_MEMORY);
    }
  }

  /** A signal from outside also runs this hook, and is no fault of the student's. */
  private void exitCalled() {
    if (Stacks.isExiting()) {
      stop(
          Status.CRASHED,
          "Your code called System.exit" + Stacks.placeOfExit() + ". Return or throw instead.");
    }
  }

  private synchronized void stop(Status status, String message) {
    if (running != null) {
      answer(running.soFar().stoppedBy(status, message));
      Runtime.getRuntime().halt(1);
    }
  }

  private synchronized void giveUp(String fault) {
    send(new Reply(null, null, fault));
    Runtime.getRuntime().halt(1);
  }

  private synchronized void answer(JobResult result) {
    running = null;
    send(new Reply(null, result, null));
  }

  private synchronized void send(Reply reply) {
    answers.println(gson.toJson(reply));
    answers.flush();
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
}
