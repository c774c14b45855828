package descent.grading;

import descent.course.SourceTree;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Submission;
import descent.grading.marks.ClassSummary;
import descent.grading.marks.Grade;
import descent.grading.marks.History;
import descent.grading.output.ChangeList;
import descent.grading.output.ClassFiles;
import descent.grading.output.SimilarFiles;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Storage;
import descent.io.ToolFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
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
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Grades a whole class, with a worker for each core. */
public final class ClassGrader {
  /** More would only crowd the memory: each has a JVM of its own. */
  private static final int MAX_WORKERS = 8;

  private static final String MARKER = ".descent-results";

  /** The names that Windows keeps for devices, whatever follows a dot. */
  private static final Pattern RESERVED =
      Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d) *(\\..*)?");

  /** Other scripts' letters can be in a folder's name only where the locale has them. */
  private static final String LETTERS =
      "UTF-8".equals(System.getProperty("sun.jnu.encoding")) ? "\\p{L}" : "";

  private ClassGrader() {}

  /** Says whether a folder is new, or holds a class's earlier results. */
  public static boolean isForResults(Path folder) {
    return Output.isUnused(folder) || Files.exists(folder.resolve(MARKER));
  }

  /**
   * Writes a folder for each student and the class's files, and calls {@code graded} after each.
   * With {@code overwrite}, the file to import replaces grades that a person entered.
   *
   * @return how many pairs have similar files
   */
  public static int grade(
      List<Enrolment> students,
      ClassSummary summary,
      ClassRecord lists,
      SourceTree solutions,
      Path out,
      Inputs inputs,
      boolean overwrite,
      Runnable graded)
      throws IOException, InterruptedException {
    Map<String, String> folders = folderNames(students);
    folders.values().forEach(folder -> inputs.keepOut(out.resolve(folder)));
    boolean regrading = Files.exists(out.resolve(MARKER));
    try (Output files = ClassFiles.claim(out, summary.roster(), inputs, regrading)) {
      if (!regrading) {
        Storage.write(out.resolve(MARKER), "");
      }
      lists.store(out);
      FormerResults former = new FormerResults(out, folders, regrading);
      long time = Math.max(System.currentTimeMillis(), lists.reported() + 1);
      SimilarFiles similar = new SimilarFiles(files, summary.settings(), solutions);
      Queue<Enrolment> waiting = new ConcurrentLinkedQueue<>(students);
      inEachLane(
          () -> {
            try (Grader grader = new Grader(summary.settings())) {
              for (Enrolment student = waiting.poll(); student != null; student = waiting.poll()) {
                String folder = folders.get(student.student());
                try {
                  Path own = out.resolve(folder);
                  Submission submission =
                      Submission.open(student.upload(), summary.settings().points().keySet());
                  Grade grade =
                      grader.inClass(student, submission, own, former.of(student), inputs, time);
                  summary.add(grade, student, folder, History.in(own));
                  similar.add(student, folder, submission, grade);
                } catch (ToolFailure e) {
                  summary.addUngraded(student.student(), e.getMessage());
                }
                graded.run();
              }
            } finally {
              // If this lane has failed, the others stop too.
              waiting.clear();
            }
            return true;
          });
      List<SimilarFiles.Row> pairs = similar.write();
      ClassFiles.write(summary, pairs, out, files, overwrite);
      former.remove(inputs, summary);
      lists.reportedUpTo(new ChangeList(summary).latest()).store(out);
      return pairs.size();
    }
  }

  private static void inEachLane(Callable<Boolean> lane) throws InterruptedException {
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
  }

  /**
   * Names are used as they are where every file system allows, and otherwise made safe and unique.
   */
  private static Map<String, String> folderNames(List<Enrolment> students) {
    Map<String, String> folders = new HashMap<>();
    Set<String> taken = new HashSet<>(ClassFiles.NAMES);
    for (Enrolment student : students) {
      String name = student.student();
      String plain = Normalizer.normalize(StringUtils.stripAccents(name), Normalizer.Form.NFC);
      String safe =
          StringUtils.left(plain.replaceAll("[^" + LETTERS + "\\w .,()-]|^[ .]|[ .]$", "_"), 60);
      safe = RESERVED.matcher(safe).matches() ? "_" + safe : safe;
      boolean usable = safe.equals(name) && taken.add(name.toLowerCase(Locale.ROOT));
      folders.put(name, usable ? name : safe + suffixOf(name));
    }
    return folders;
  }

  static String suffixOf(String student) {
    return "-" + Storage.digest(student).substring(0, 8);
  }
}
