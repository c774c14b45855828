package descent.runner;

import descent.runner.compile.TreeLoader;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Finds a student's code on the threads' stacks. */
public final class Stacks {
  private static final int LOOKS = 30;
  private static final long NANOS_BETWEEN_LOOKS = 3_000_000;
  private static final int DEEP = 16;

  /**
   * What several looks at running code showed.
   *
   * @param returns whether some look found none of the student's code running
   * @param recursive whether some look found it many calls deep
   */
  public record Sample(String place, boolean returns, boolean recursive) {}

  private Stacks() {}

  public static Sample sample() {
    String place = "";
    boolean returns = false;
    boolean recursive = false;
    for (int look = 0; look < LOOKS; look++) {
      List<StackTraceElement> frames =
          Thread.getAllStackTraces().values().stream()
              .flatMap(Arrays::stream)
              .filter(frame -> TreeLoader.isStudents(frame.getClassName()))
              .limit(DEEP)
              .toList();
      place = place.isEmpty() ? place(frames.stream()) : place;
      returns |= frames.isEmpty();
      recursive |= frames.size() == DEEP;
      LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
    }
    return new Sample(place, returns, recursive);
  }

  /** Returns " at Adam.java:44" for a student's line that some thread is in, or nothing. */
  public static String place() {
    return place(Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream));
  }

  /** Returns the student's line that an exception, or one of its causes, came through. */
  public static String placeOf(Throwable thrown) {
    return place(
        ExceptionUtils.getThrowableList(thrown).stream()
            .flatMap(each -> Arrays.stream(each.getStackTrace())));
  }

  /** Returns the student's line that has called System.exit, if that is why the JVM is ending. */
  public static String placeOfExit() {
    return place(
        Thread.getAllStackTraces().values().stream()
            .filter(stack -> Arrays.stream(stack).anyMatch(Stacks::isExit))
            .flatMap(Arrays::stream));
  }

  public static boolean isExiting() {
    return Thread.getAllStackTraces().values().stream()
        .flatMap(Arrays::stream)
        .anyMatch(Stacks::isExit);
  }

  public static Thread startDaemon(Runnable task) {
    Thread thread = new Thread(task);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static boolean isExit(StackTraceElement frame) {
    return frame.getClassName().equals("java.lang.System") && frame.getMethodName().equals("exit");
  }

  private static String place(Stream<StackTraceElement> frames) {
    return frames
        .filter(frame -> TreeLoader.isStudents(frame.getClassName()))
        .findFirst()
        .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
        .orElse("");
  }
}
