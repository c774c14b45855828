package descent.diagnosis.mend;

import descent.core.Dataset;
import descent.core.Objective;
import descent.core.Vectors;
import descent.diagnosis.departure.Survey;
import descent.edits.Edit;
import descent.edits.Repairs;
import descent.runner.compile.CompileError;
import descent.runner.compile.ParsedFile;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** Looks for the fewest edits with which every check passes. */
public final class MendSearch {
  private static final int MOST_EDITS = 3;
  private static final int BRANCHES = 4;

  /** The share of the budget that rare edits leave for a second round. */
  private static final double FOR_PAIRS = 0.5;

  private static final double FOR_ONE_EDIT = 0.15;

  private final Workbench bench;
  private final Suspects suspects;
  private final Set<Integer> helped = new HashSet<>();

  public MendSearch(Workbench bench, Suspects suspects) {
    this.bench = bench;
    this.suspects = suspects;
  }

  /** Returns the lines at which an edit was seen to bring the code nearer to the lesson. */
  public Set<Integer> helpedLines() {
    return helped;
  }

  /** Returns a whole mend or, failing that, edits that get some of the way. */
  public Optional<Mend> mend(String source, Survey survey) {
    return mend(source, survey, MOST_EDITS);
  }

  /** Tries only some single edits, on a small part of the budget. */
  public Optional<Mend> mendAtOnce(String source, Survey survey, Predicate<Edit> wanted) {
    bench.limitTo(FOR_ONE_EDIT, wanted);
    return mend(source, survey, 1);
  }

  /** Tries one edit, then two on each of the few best first ones, and then three on the best. */
  private Optional<Mend> mend(String source, Survey survey, int most) {
    if (most == 0 || survey.wrong().isEmpty() || bench.isDownTo(0)) {
      return Optional.empty();
    }
    Round first = new Round(bench, List.of(), source, survey, suspects);
    Optional<Mend> found =
        firstMend(List.of(first), Edit.RAREST, most == MOST_EDITS ? FOR_PAIRS : 0);
    List<Round> second = found.isEmpty() && most > 1 ? first.next(BRANCHES) : List.of();
    Optional<Round> best = second.stream().findFirst();
    Optional<Mend> partial = best.filter(round -> gains(round.survey(), survey)).map(Round::soFar);
    return found
        .or(() -> firstMend(second, Edit.RAREST - 1, 0))
        .or(() -> best.filter(any -> most > 2).flatMap(round -> firstMend(round.next(1), 1, 0)))
        .or(() -> partial.filter(some -> some.edits().get(0).rarity() == 1));
  }

  /** The everyday edits of all the rounds come before the rare ones of any. */
  private Optional<Mend> firstMend(List<Round> rounds, int rarest, double reserve) {
    for (boolean suspected : List.of(true, false)) {
      for (int rarity = suspected ? 1 : 2; rarity <= (suspected ? Edit.RAREST : rarest); rarity++) {
        for (Round round : rounds) {
          Optional<Mend> found = round.mend(rarity, suspected, rarity == 1 ? 0 : reserve);
          round.helpedLines().forEach(helped::add);
          if (found.isPresent()) {
            return found;
          }
        }
      }
    }
    return Optional.empty();
  }

  /** One more example may pass by luck, and so counts for half. */
  private static boolean gains(Survey after, Survey before) {
    int gained =
        after.outcomes().stream()
            .filter(
                outcome -> outcome.failure() == null && !before.passed().contains(outcome.check()))
            .mapToInt(outcome -> outcome.last().isExample() ? 1 : 2)
            .sum();
    return after.passed().containsAll(before.passed())
        && after.kept() >= before.kept()
        && gained >= 2;
  }

  /** Does the same for a file that does not compile. */
  public Optional<Mend> repair(String source, CompileError error) {
    return repair(source, error, MOST_EDITS)
        .map(
            first ->
                bench
                    .surveyIfItCompiles(first.source())
                    .flatMap(
                        survey -> mend(first.source(), survey, MOST_EDITS - first.edits().size()))
                    .filter(Mend::isWhole)
                    .map(rest -> rest.after(first.edits()))
                    .orElse(first));
  }

  /** Of the repairs with which it compiles, takes the one that brings it nearest to the lesson. */
  private Optional<Mend> repair(String source, CompileError error, int most) {
    record Try(Edit edit, String edited, int score, CompileError next) {}
    List<Try> tries = new ArrayList<>();
    for (Edit edit : repairsOf(source, error)) {
      String edited = edit.applyTo(source);
      try {
        Optional<Survey> survey =
            bench.isDownTo(FOR_PAIRS) ? Optional.empty() : bench.survey(edited);
        if (survey.isPresent()
            && survey.get().wrong().isEmpty()
            && bench.confirm(edited).isPresent()) {
          return Optional.of(
              new Mend(List.of(edit), edited, Mend.reachOf(survey.get()), List.of()));
        }
        survey.ifPresent(seen -> tries.add(new Try(edit, edited, seen.kept(), null)));
      } catch (CompileError next) {
        if (next.offsets().size() < error.offsets().size() && most > 1) {
          tries.add(new Try(edit, edited, -1 - next.offsets().size(), next));
        }
      }
    }
    return tries.stream()
        .max(Comparator.comparing(Try::score))
        .flatMap(
            best ->
                best.next == null
                    ? Optional.of(
                        new Mend(List.of(best.edit), best.edited, Mend.Reach.COMPILES, List.of()))
                    : repair(best.edited, best.next, most - 1)
                        .map(rest -> rest.after(List.of(best.edit))));
  }

  private List<Edit> repairsOf(String source, CompileError error) {
    return error.offsets().isEmpty()
        ? Repairs.packaged(source, bench.packageName())
        : Repairs.of(source, error.offsets().get(0), ParsedFile.of(source).isEmpty(), methods());
  }

  /** Returns the names that a student may have got nearly right. */
  private static List<String> methods() {
    return Stream.of(
            Math.class,
            Vectors.class,
            Dataset.class,
            Objective.class,
            Random.class,
            Arrays.class,
            List.class,
            IntStream.class,
            DoubleStream.class,
            RealMatrix.class,
            RealVector.class)
        .flatMap(type -> Arrays.stream(type.getMethods()))
        .map(Method::getName)
        .sorted()
        .toList();
  }
}
