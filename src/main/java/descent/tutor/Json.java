package descent.tutor;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Progress;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The machine-readable forms of {@code list}, {@code check} and {@code watch}. */
public final class Json {
  private static final int FORMAT = 1;
  private static final Gson GSON =
      new GsonBuilder().serializeNulls().disableHtmlEscaping().create();

  private record Checked(int format, long seed, String tree, List<Verdict> exercises) {}

  private record Listed(int format, String tree, List<Entry> exercises) {}

  private record Entry(
      String id,
      String chapter,
      String file,
      int points,
      String title,
      String status,
      int passed,
      int total) {}

  private Json() {}

  public static String verdicts(Session session, List<Verdict> verdicts) {
    return GSON.toJson(new Checked(FORMAT, session.seed(), session.tree().name(), verdicts));
  }

  public static String list(Session session) {
    List<Entry> entries = new ArrayList<>();
    for (Exercise e : Course.exercises()) {
      Progress.Result at = session.standing(e);
      entries.add(
          new Entry(
              e.id(),
              e.chapter(),
              e.file(),
              e.points(),
              e.title(),
              at.status(),
              at.passed(),
              at.total()));
    }
    return GSON.toJson(new Listed(FORMAT, session.tree().name(), entries));
  }
}
