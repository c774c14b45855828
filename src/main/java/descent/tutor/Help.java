package descent.tutor;

import descent.course.Exercise;
import descent.course.Folder;
import descent.course.Workspace;
import descent.io.Storage;
import descent.io.Text;
import descent.worker.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a stuck student can ask for: a hint, or a fresh start. */
public final class Help {
  private Help() {}

  /** Returns the first slip in the file as it is now, for the hints to follow, or nothing. */
  public static String start(Session session, Exercise exercise) {
    Optional<String> source =
        session.tree().read(exercise).filter(text -> !exercise.isUntouched(text));
    Verdict verdict = source.isEmpty() ? null : session.checkAndExplain(exercise);
    if (verdict == null || verdict.solved()) {
      return "";
    }
    String first =
        VerdictText.explanation(verdict, 1)
            .orElseGet(
                () -> new VerdictText(Style.PLAIN, session.tree(), session.seed()).detail(verdict));
    return "Start here:\n" + first + "\n\n";
  }

  /**
   * Reveals one more hint, and returns it after those seen before. The newest comes with the kind
   * of an edit that was found for the file, and the last with the edit itself.
   */
  public static List<String> nextHint(Session session, Exercise exercise) {
    List<String> hints = new ArrayList<>(exercise.hints());
    if (hints.isEmpty()) {
      return List.of("Your instructor has turned hints off for " + exercise.id() + ".");
    }
    List<String> own = session.hints(exercise);
    if (hints.size() < own.size()) {
      hints.add("");
    }
    int shown = session.progress().takeHint(exercise, hints.size());
    if (!own.isEmpty()) {
      String newest =
          hints.get(shown - 1) + "\n" + own.get(shown == hints.size() ? own.size() - 1 : 0);
      hints.set(shown - 1, Text.printable(newest.strip()));
    }
    List<String> text = new ArrayList<>();
    for (int i = 0; i < shown; i++) {
      text.add(
          "Hint %d of %d for %s:\n%s"
              .formatted(i + 1, hints.size(), exercise.id(), Text.wrap(hints.get(i), "  ")));
    }
    return text;
  }

  /** Puts the stub back, and returns the backup of what was there, if anything was. */
  public static Optional<Path> reset(Workspace workspace, Folder tree, Exercise exercise)
      throws IOException {
    Path file = tree.fileOf(exercise);
    Optional<Path> backup = Optional.empty();
    if (Files.exists(file)) {
      Path folder = Files.createDirectories(workspace.state("backups"));
      int number = 1;
      while (Files.exists(folder.resolve(exercise.className() + "-" + number + ".java"))) {
        number++;
      }
      backup =
          Optional.of(
              Files.copy(file, folder.resolve(exercise.className() + "-" + number + ".java")));
    }
    Storage.write(file, exercise.stub());
    return backup;
  }
}
