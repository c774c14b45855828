package descent.grading.intake;

import descent.course.Exercise;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Files that are no exercise's, but which a student may have meant for one. */
final class Strays {
  private static final int SHOWN = 4;
  private static final Pattern THE_COURSES_OWN =
      Pattern.compile(
          "(.*/)?(src/(checks|build|course|bench|oracle|workspace)/|src/(main|test)/(java/descent|resources)/|tool/|docs/|grade/|grid/).*");

  private final Set<String> paths = new TreeSet<>();

  void add(String path) {
    if (!path.isEmpty() && !path.endsWith("/") && !THE_COURSES_OWN.matcher(path).matches()) {
      paths.add(path);
    }
  }

  /** Returns a sentence for each file that may hold one of these exercises, which have none. */
  List<String> nearMisses(List<Exercise> wanted) {
    List<String> notes = new ArrayList<>();
    for (String path : paths) {
      String name = path.substring(path.lastIndexOf('/') + 1);
      String stem = Sheet.key(name.replaceFirst("\\..*", ""));
      wanted.stream()
          .filter(exercise -> isNear(stem, Sheet.key(exercise.className())))
          .min(Comparator.comparing(exercise -> distance(stem, Sheet.key(exercise.className()))))
          .map(
              exercise ->
                  "%s was not graded. If it is %s, rename it to %s and grade again."
                      .formatted(path, exercise.id(), exercise.fileName()))
          .or(
              () ->
                  Optional.of(
                          path
                              + " is named like no exercise. If it holds one, rename it and grade again.")
                      .filter(
                          any ->
                              !wanted.isEmpty()
                                  && name.matches("(?i).*\\.java")
                                  && !path.contains("src/test/")))
          .ifPresent(notes::add);
    }
    return notes.subList(0, Math.min(notes.size(), wanted.size() + SHOWN));
  }

  /** Names some of the files, after a space, or returns nothing. */
  String sample() {
    return paths.isEmpty()
        ? ""
        : " It holds "
            + paths.stream().limit(SHOWN).collect(Collectors.joining(", "))
            + (paths.size() > SHOWN ? " and more." : ".");
  }

  private static boolean isNear(String stem, String className) {
    return stem.contains(className)
        || distance(stem, className) <= (className.length() > 4 ? 2 : 1);
  }

  private static int distance(String one, String other) {
    return LevenshteinDistance.getDefaultInstance().apply(one, other);
  }
}
