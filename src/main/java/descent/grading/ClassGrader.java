package descent.grading;

import descent.course.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Grades a whole class, with a worker for each core. */
public final class ClassGrader {
  /** More would only crowd the memory: each has a JVM of its own. */
  private static final int MAX_WORKERS = 8;

  private static final String MARKER = ".descent-results";

  private ClassGrader() {}

  static boolean holdsResults(Path folder) {
    return Files.exists(folder.resolve(MARKER));
  }

  /**
   * Writes a folder for each student and the class's files, and calls {@code graded} after each.
   */
  public static ClassSummary grade(
      List<Upload> uploads, Settings settings, Path out, Runnable graded)
      throws IOException, InterruptedException {
    Files.createDirectories(out);
    Storage.write(out.resolve(MARKER), "");
    ClassSummary summary = new ClassSummary(settings);
    Map<String, String> folders = folderNames(uploads);
    Queue<Upload> waiting = new ConcurrentLinkedQueue<>(uploads);
    Callable<Boolean> lane =
        () -> {
          try (Grader grader = new Grader(settings)) {
            for (Upload upload = waiting.poll(); upload != null; upload = waiting.poll()) {
              String folder = folders.get(upload.student());
              summary.add(
                  grader.grade(upload, out.resolve(folder), true), upload.canvasId(), folder);
              graded.run();
            }
          }
          return true;
        };
    int lanes = Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors());
    ExecutorService pool = Executors.newFixedThreadPool(lanes);
    try {
      for (Future<Boolean> done : pool.invokeAll(Collections.nCopies(lanes, lane))) {
        done.get();
      }
    } catch (ExecutionException e) {
      throw ExceptionUtils.asRuntimeException(e.getCause());
    } finally {
      pool.shutdownNow();
    }
    ClassFiles.write(summary, out);
    return summary;
  }

  /**
   * Names are used as they are where every file system allows, and otherwise made safe and unique.
   */
  private static Map<String, String> folderNames(List<Upload> uploads) {
    Map<String, String> folders = new HashMap<>();
    Set<String> taken = new HashSet<>(Set.of("grades.csv", "canvas.csv", "class.html"));
    for (Upload upload : uploads) {
      String name = upload.student();
      String safe =
          StringUtils.left(
              StringUtils.stripAccents(name).replaceAll("[^\\w .()-]|^[ .]|[ .]$", "_"), 60);
      boolean usable = safe.equals(name) && taken.add(name.toLowerCase(Locale.ROOT));
      folders.put(name, usable ? name : safe + "-" + Storage.digest(name).substring(0, 8));
    }
    return folders;
  }
}
