package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.answers.Mutants.Mutant;
import descent.course.Exercise;
import descent.diagnosis.Finding;
import descent.io.Storage;
import descent.runner.Status;
import descent.worker.Inspection;
import descent.worker.Verdict;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * How often the findings are right, on answers that the catalogue does not know. {@code -Dseed=N}
 * draws other mutants. The misses go to target/findings.txt.
 */
@Proof
class FindingRatesTest {
  private record Case(String group, Mutant mutant, List<Finding> findings) {
    Set<Integer> named() {
      return findings.stream()
          .map(Finding::line)
          .filter(Objects::nonNull)
          .collect(Collectors.toSet());
    }

    boolean blamesARightLine() {
      return !mutant.lines().containsAll(named());
    }

    /**
     * An optimizer's wrong formula must be named by its line. A slip that is no formula, such as a
     * loop's bounds, is told in words, and in other exercises the wrong formula itself is enough.
     */
    boolean isExplained() {
      long inWords =
          findings.stream()
              .filter(
                  f -> f.line() == null && f.yours() == null && !f.message().contains("not follow"))
              .count();
      boolean enough =
          mutant.exercise().optimizer() == null
              ? findings.size() >= mutant.slips()
              : named().size() + inWords >= mutant.slips();
      return enough && !blamesARightLine();
    }
  }

  private static final Queue<Case> CASES = new ConcurrentLinkedQueue<>();

  private static final Queue<Double> CREDITS = new ConcurrentLinkedQueue<>();

  @BeforeAll
  static void markThemAll() {
    Random random = new Random(Long.getLong("seed", 1));
    Set<Mutant> drawn = new LinkedHashSet<>();
    for (Exercise exercise : Catalogue.diagnosed()) {
      List<String> styles = Mutants.styles(exercise);
      for (int k = 0;
          k < (exercise.optimizer() == null ? 12 : 36) / (exercise.elective() ? 2 : 1)
              && exercise.needs().isEmpty();
          k++) {
        Mutants.draw(exercise, styles.get(k / 3 % styles.size()), k % 3 == 2 ? 2 : 1, random)
            .ifPresent(drawn::add);
      }
    }
    mark("mutated", List.copyOf(drawn));
    mark("written", Mutants.written());
    StringBuilder misses = new StringBuilder();
    for (Case each : CASES) {
      if (!each.isExplained()) {
        misses.append(
            "%s%s: %s\n"
                .formatted(each.blamesARightLine() ? "BLAMES " : "", each.group(), each.mutant()));
        each.findings()
            .forEach(
                f ->
                    misses
                        .append("    ")
                        .append(f.line())
                        .append(" ")
                        .append(f.message())
                        .append('\n'));
      }
    }
    Storage.write(Path.of("target/findings.txt"), misses.toString());
  }

  private static void mark(String origin, List<Mutant> mutants) {
    Checkers.complaints(
        mutants,
        (checker, mutant) -> {
          Inspection graded = Credits.grade(checker, mutant.exercise(), mutant.source());
          Verdict verdict = graded.verdict();
          boolean alwaysThrows =
              verdict.passed() == 0
                  && verdict.failures().stream()
                      .allMatch(failure -> failure.message().startsWith("Your code threw"));
          if (mutant.slips() == 1 && verdict.status() == Status.FAILED && !alwaysThrows) {
            CREDITS.add(Credits.of(mutant.exercise(), graded));
          }
          // Code that throws is told its line by the failing check, and has no formula to mark.
          if (verdict.status() == Status.FAILED
              && verdict.diagnosis() == null
              && !verdict.failures().get(0).message().contains(" threw ")) {
            String kind =
                mutant.exercise().optimizer() == null
                    ? "others"
                    : mutant.slips() == 1 ? "singles" : "pairs";
            CASES.add(new Case(origin + " " + kind, mutant, verdict.findings()));
          }
          return Optional.empty();
        });
  }

  @ParameterizedTest
  @CsvSource({"singles, 0.9", "pairs, 0.8", "others, 0.667"})
  void the_slips_are_named(String kind, double share) {
    for (String origin : List.of("mutated ", "written ")) {
      List<Case> some = CASES.stream().filter(each -> each.group().equals(origin + kind)).toList();
      System.out.printf(
          "%s%s: %d of %d, and %d with a right line blamed%n",
          origin,
          kind,
          some.stream().filter(Case::isExplained).count(),
          some.size(),
          some.stream().filter(Case::blamesARightLine).count());
    }
    List<Case> all = CASES.stream().filter(each -> each.group().endsWith(kind)).toList();
    assertThat(all).hasSizeGreaterThan(50);
    assertThat((double) all.stream().filter(Case::isExplained).count())
        .isGreaterThanOrEqualTo(share * all.size());
  }

  @Test
  void nine_in_ten_single_slips_earn_40_to_90_percent() {
    long within = CREDITS.stream().filter(Credits::isASlips).count();
    System.out.printf("%d of %d single slips earn 40%% to 90%%%n", within, CREDITS.size());
    assertThat(10 * within).isGreaterThan(9L * CREDITS.size());
  }

  @Test
  void no_right_line_is_blamed() {
    assertThat(CASES.stream().filter(Case::blamesARightLine).map(Case::mutant)).isEmpty();
  }
}
