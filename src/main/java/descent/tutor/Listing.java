package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Progress;
import descent.io.Columns;
import descent.io.Launcher;
import descent.runner.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The course as a list, with where each exercise stands. */
public record Listing(Session session, Style style) {
  /** Returns three exercises to a line, for watch mode's one screen. */
  String compact(Exercise current, int rows) {
    return fitted(
        Course.chapters(),
        current.chapter(),
        rows,
        chapter -> {
          List<String> marked = in(chapter).stream().map(e -> mark(e) + " " + e.id()).toList();
          return IntStream.iterate(0, first -> first < marked.size(), first -> first + 3)
              .mapToObj(first -> marked.subList(first, Math.min(first + 3, marked.size())))
              .toList();
        });
  }

  /** Returns a line for each exercise of these chapters, as far as so many rows allow. */
  public String of(List<String> chapters, int rows) {
    String current = session.firstUnsolved().map(Exercise::chapter).orElse("");
    String table =
        fitted(chapters, current, rows, chapter -> in(chapter).stream().map(this::row).toList());
    boolean folded =
        table.lines().count() < chapters.stream().mapToInt(chapter -> in(chapter).size()).sum();
    return "%s\n\n%d of %d solved in %s%s"
        .formatted(
            table,
            session.countSolved(),
            Course.exercises().size(),
            session.tree().name(),
            folded ? ". For more: " + Launcher.kata() + " list CHAPTER, or --all" : "");
  }

  /** Folds chapters, those far from the current one first, until the rest fit. */
  private String fitted(
      List<String> chapters,
      String current,
      int rows,
      Function<String, List<List<String>>> unfolded) {
    Map<String, List<List<String>>> shown = new LinkedHashMap<>();
    chapters.forEach(chapter -> shown.put(chapter, unfolded.apply(chapter)));
    Comparator<String> farFirst =
        Comparator.comparing(
            chapter -> -Math.abs(chapters.indexOf(chapter) - chapters.indexOf(current)));
    List<String> folded = new ArrayList<>();
    for (String chapter : chapters.stream().sorted(farFirst).toList()) {
      if (height(shown) > rows && !chapter.equals(current)) {
        shown.put(chapter, List.of(List.of(marks(chapter))));
        folded.add(chapter);
      }
    }
    // If that is not enough, neighbours share a line.
    for (int k = chapters.size() - 1; k > 0 && height(shown) > rows; k--) {
      String first = chapters.get(k - 1);
      String second = chapters.get(k);
      if (folded.remove(second) && folded.remove(first)) {
        shown.put(first, List.of(List.of(marks(first), second + "  " + marks(second))));
        shown.remove(second);
      }
    }
    Columns table = new Columns(Integer.MAX_VALUE);
    shown.forEach(
        (chapter, lines) ->
            lines.forEach(
                line ->
                    table.add(
                        Stream.concat(
                                Stream.of(line.equals(lines.get(0)) ? chapter : ""), line.stream())
                            .toList())));
    return table.toString();
  }

  private static int height(Map<String, List<List<String>>> shown) {
    return shown.values().stream().mapToInt(List::size).sum();
  }

  private String marks(String chapter) {
    return in(chapter).stream().map(this::mark).collect(Collectors.joining());
  }

  private static List<Exercise> in(String chapter) {
    return Course.exercises().stream()
        .filter(exercise -> exercise.chapter().equals(chapter))
        .toList();
  }

  private List<String> row(Exercise exercise) {
    Progress.Result at = session.standing(exercise);
    boolean failed = at.status().equals(Status.FAILED.label());
    return List.of(
        mark(exercise) + " " + exercise.id(),
        exercise.title(),
        failed ? "failed " + at.passed() + "/" + at.total() : at.status());
  }

  private String mark(Exercise exercise) {
    if (session.isSolved(exercise)) {
      return style.good("✓");
    }
    return session.standing(exercise).status().equals(Status.TODO.label()) ? "·" : style.bad("✗");
  }
}
