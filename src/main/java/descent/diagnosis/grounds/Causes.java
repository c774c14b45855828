package descent.diagnosis.grounds;

import descent.course.Exercise;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.known.Conduct;
import descent.diagnosis.known.KnownAnswers;
import descent.edits.Edit;
import descent.edits.Kind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Counts an answer's mistakes. Each is known by what the answer does when that one is left in and
 * the others are put right, which is the same in any style.
 */
final class Causes {
  private static final String AS_IF = "It behaves as if this were so: ";
  private static final String IN_PART = "In one check it behaves as if this were so: ";

  /** Every subset of them is tried. */
  private static final int MOST_SLIPS = 6;

  /** One edit or wrong formula. {@code reshapes} says whether its arithmetic has to change. */
  record Slip(Integer line, String words, boolean reshapes) {}

  private final Exercise exercise;
  private final KnownAnswers answers;

  Causes(Exercise exercise) {
    this.exercise = exercise;
    answers = KnownAnswers.of(exercise);
  }

  /**
   * For the slips at some indexes, {@code leaving} gives the conduct with only those left in, and
   * {@code naming} the known mistake that they are in some other way seen to be.
   */
  List<Cause> among(
      List<Slip> slips,
      Function<List<Integer>, Optional<Conduct>> leaving,
      Function<List<Integer>, Optional<KnownAnswers.Reading>> naming) {
    List<Integer> left = new ArrayList<>(IntStream.range(0, slips.size()).boxed().toList());
    List<Cause> causes = new ArrayList<>();
    for (List<Integer> some : subsetsOf(slips.size())) {
      if (left.containsAll(some)) {
        Optional<Conduct> conduct = leaving.apply(some);
        Slip first = slips.get(some.get(0));
        Optional<Cause> found =
            conduct
                .flatMap(seen -> answers.diagnose(seen))
                .or(() -> naming.apply(some))
                // Code that one such edit mends has all of the lesson in it, however it behaves.
                .map(known -> of(known, first.line(), some.size() == 1 && !first.reshapes()));
        if (found.isEmpty() && some.size() == 1) {
          String key =
              conduct.map(seen -> seen.fingerprint(answers.random())).orElse(first.words());
          found = Optional.of(new Cause(key, Cause.Kind.SLIP, first.line(), first.words()));
        }
        found.ifPresent(causes::add);
        found.ifPresent(any -> left.removeAll(some));
      }
    }
    causes.sort(Comparator.comparing(Cause::line, Comparator.nullsLast(Integer::compare)));
    return causes;
  }

  /** Returns the largest first, as several slips may be one known mistake. */
  private static List<List<Integer>> subsetsOf(int count) {
    if (count > MOST_SLIPS) {
      return IntStream.range(0, count).mapToObj(List::of).toList();
    }
    return IntStream.range(1, 1 << count)
        .mapToObj(bits -> IntStream.range(0, count).filter(k -> (bits >> k & 1) > 0))
        .map(indexes -> indexes.boxed().toList())
        .sorted(Comparator.comparing(indexes -> -indexes.size()))
        .toList();
  }

  static Cause of(KnownAnswers.Reading known, Integer line, boolean hasTheLesson) {
    Cause.Kind kind = known.lacks() && !hasTheLesson ? Cause.Kind.LACK : Cause.Kind.SLIP;
    return new Cause(known.id(), kind, line, AS_IF + known.message());
  }

  /** Says what can be said where nothing explains all that the answer does. */
  List<Cause> unexplained(Conduct conduct, List<Survey.Outcome> wrong, boolean substantial) {
    List<Cause> causes = new ArrayList<>();
    if (substantial && !answers.random()) {
      for (KnownAnswers.Reading known : answers.glimpsedIn(conduct)) {
        causes.add(new Cause(known.id(), Cause.Kind.SLIP, null, IN_PART + known.message()));
      }
    }
    String check = wrong.isEmpty() ? "" : " It fails the check \"" + wrong.get(0).check() + "\".";
    causes.add(
        new Cause(
            conduct.fingerprint(answers.random()),
            Cause.Kind.UNEXPLAINED,
            null,
            "No slip was found that explains it all." + check));
    return causes.stream().distinct().toList();
  }

  /** Tells of an edit that cannot be tried alone. */
  Cause of(Edit edit) {
    String text = edit.splices().get(0).text().strip();
    boolean syntax = edit.kind() == Kind.SYNTAX;
    // A misspelt name is the same slip, whatever the name.
    String key = syntax ? "syntax " + text.replaceAll("^\\w+$", "name") : edit.words();
    return new Cause(
        key, Cause.Kind.SLIP, edit.line(), (syntax ? "It does not compile. " : "") + words(edit));
  }

  /** Says no more than the hints may. */
  String words(Edit edit) {
    if (exercise.showsEdits()) {
      return edit.words();
    }
    return Objects.equals(exercise.mostHints(), 0)
        ? "A change is needed."
        : "A change is needed, which " + edit.kind().description() + ".";
  }
}
