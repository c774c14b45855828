package descent.tutor;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import descent.course.Workspace;
import descent.io.BadInput;
import descent.io.Storage;
import descent.quiz.Question;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The kinds of question that a student last got wrong, kept in {@code .descent/practice.json}. */
public final class Missed {
  private static final int FORMAT = 1;

  private record Stored(int format, List<Question.Kind> missed) {}

  private final Path file;
  private final Set<Question.Kind> kinds = new LinkedHashSet<>();
  private boolean saving = true;

  public Missed(Workspace workspace) {
    file = workspace.state("practice.json");
    try {
      Stored stored =
          Files.isRegularFile(file) ? new Gson().fromJson(Storage.read(file), Stored.class) : null;
      if (stored != null && stored.format > FORMAT) {
        throw new BadInput(
            file + " is from a newer Descent. Use that version, or delete the file.");
      } else if (stored != null && stored.missed != null) {
        stored.missed.stream().filter(Objects::nonNull).forEach(kinds::add);
      }
    } catch (JsonParseException e) {
      Storage.setAside(file);
    }
  }

  public List<Question.Kind> kinds() {
    return List.copyOf(kinds);
  }

  void note(Question.Kind kind, boolean right) {
    boolean changed = right ? kinds.remove(kind) : kinds.add(kind);
    try {
      if (changed && saving) {
        Storage.write(file, new Gson().toJson(new Stored(FORMAT, kinds())));
      }
    } catch (BadInput | UncheckedIOException e) {
      saving = false;
      System.err.println(
          "What you missed was not saved, as "
              + file
              + " cannot be written. Check the permissions and the free space.");
    }
  }
}
