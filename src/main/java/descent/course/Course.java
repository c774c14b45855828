package descent.course;

import com.google.gson.Gson;
import descent.io.BadInput;
import descent.io.Launcher;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The exercises, in the order in which they are meant to be solved. */
public final class Course {
  private static final List<Exercise> EXERCISES =
      List.of(new Gson().fromJson(Bundle.text("course/exercises.json"), Exercise[].class));

  private Course() {}

  public static List<Exercise> exercises() {
    return EXERCISES;
  }

  public static List<String> chapters() {
    return EXERCISES.stream().map(Exercise::chapter).distinct().toList();
  }

  /** Returns nothing for an exercise that a handout leaves out. */
  public static Optional<Exercise> withId(String id) {
    return EXERCISES.stream().filter(exercise -> exercise.id().equals(id)).findFirst();
  }

  /** Finds an exercise by its id, in any letter case, or suggests the nearest. */
  public static Exercise find(String id) {
    String wanted = id.toLowerCase(Locale.ROOT);
    Optional<Exercise> found = withId(wanted);
    if (found.isPresent()) {
      return found.get();
    }
    String nearest = nearest(wanted, EXERCISES.stream().map(Exercise::id).toList());
    throw new BadInput(
        "There is no exercise '%s'. Did you mean '%s'? %s list shows them all."
            .formatted(id, nearest, Launcher.KATA));
  }

  /** Returns the name that is fewest edits away, preferring one that contains the word. */
  public static String nearest(String word, Collection<String> names) {
    return Collections.min(
        names,
        Comparator.comparing((String name) -> !name.contains(word))
            .thenComparing(name -> LevenshteinDistance.getDefaultInstance().apply(word, name))
            .thenComparing(name -> Math.abs(name.length() - word.length())));
  }

  /** Returns the exercise, after those that it needs. */
  public static List<Exercise> withParts(Exercise exercise) {
    return Stream.concat(exercise.needs().stream().map(Course::find), Stream.of(exercise)).toList();
  }

  /** Returns the file as it is handed to a student. */
  public static String stub(Exercise exercise) {
    return Bundle.text("course/stubs/" + exercise.file());
  }

  /** Says whether the source is the stub, however an editor has spaced it. */
  public static boolean isUntouched(Exercise exercise, String source) {
    return StringUtils.deleteWhitespace(source)
        .equals(StringUtils.deleteWhitespace(stub(exercise)));
  }
}
