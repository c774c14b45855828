package descent.grading.marks;

import descent.diagnosis.grounds.Cause;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A class's mistakes, each with the students who made it. */
public final class Troubles {
  /** {@code what} is the wording that most of them were given. */
  public record Trouble(String exercise, String what, boolean explained, List<String> students) {}

  private record Key(String exercise, String cause) {}

  private final Map<Key, SortedMap<String, Cause>> told = new HashMap<>();

  synchronized void add(Grade grade) {
    for (Grade.Mark mark : grade.counted()) {
      for (Cause cause : mark.causes()) {
        told.computeIfAbsent(
                new Key(mark.id(), cause.key()), any -> new TreeMap<>(ClassSummary.BY_NAME))
            .putIfAbsent(grade.student(), cause);
      }
    }
  }

  /** Returns the commonest first, but those that nothing explains after all the others. */
  public synchronized List<Trouble> commonestFirst() {
    return told.entrySet().stream()
        .map(entry -> trouble(entry.getKey().exercise(), entry.getValue()))
        .sorted(
            Comparator.comparing((Trouble trouble) -> !trouble.explained())
                .thenComparing(trouble -> -trouble.students().size())
                .thenComparing(Trouble::toString))
        .toList();
  }

  private static Trouble trouble(String exercise, SortedMap<String, Cause> byStudent) {
    List<Cause> explained =
        byStudent.values().stream()
            .filter(cause -> cause.kind() != Cause.Kind.UNEXPLAINED)
            .toList();
    Map<String, Long> wordings =
        (explained.isEmpty() ? byStudent.values() : explained)
            .stream()
                .map(Cause::words)
                .collect(
                    Collectors.groupingBy(
                        Function.identity(), TreeMap::new, Collectors.counting()));
    String what =
        wordings.entrySet().stream()
            .max(
                Map.Entry.<String, Long>comparingByValue()
                    .thenComparing(each -> -each.getKey().length()))
            .orElseThrow()
            .getKey();
    return new Trouble(exercise, what, !explained.isEmpty(), List.copyOf(byStudent.keySet()));
  }
}
