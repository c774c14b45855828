package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.answers.Mutants.Mutant;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.Finding;
import descent.io.Storage;
import descent.runner.Status;
import descent.worker.CheckedAnswer;
import descent.worker.Verdict;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * How often the findings are right, on answers that the catalogue does not know. {@code -Dseed=N}
 * draws other mutants. The misses go to target/findings.txt. All of them take ten minutes, so
 * without {@code -Dthorough} it takes every sixth.
 */
@Proof
class FindingRatesTest {
  private record Case(String group, Mutant mutant, Verdict verdict) {
    List<Finding> findings() {
      return verdict.findings();
    }

    Set<Integer> named() {
      return findings().stream()
          .map(Finding::line)
          .filter(Objects::nonNull)
          .collect(Collectors.toSet());
    }

    /** A line is blamed if it is named for a formula, and no mend was seen to bear that out. */
    boolean blamesARightLine() {
      return verdict.mend() == null
          && findings().stream()
              .anyMatch(
                  f -> f.yours() != null && f.line() != null && !mutant.lines().contains(f.line()));
    }

    /**
     * An optimizer's slips must each be named by a line, or in words if they are no formulas. In
     * any other exercise one wrong line must be named.
     */
    boolean isExplained() {
      if (mutant.exercise().optimizer() == null) {
        return !Collections.disjoint(named(), mutant.lines());
      }
      long inWords =
          findings().stream()
              .filter(f -> f.evidence() == Finding.Evidence.FORMULA && f.line() == null)
              .filter(f -> f.yours() == null && !f.message().contains("not follow"))
              .count();
      boolean mended = verdict.mend() != null && !Collections.disjoint(named(), mutant.lines());
      return mended
          || (named().size() + inWords >= mutant.slips() && mutant.lines().containsAll(named()));
    }
  }

  private static final int STRIDE = Boolean.getBoolean("thorough") ? 1 : 6;
  private static final Queue<Case> CASES = new ConcurrentLinkedQueue<>();

  private static final Queue<Double> CREDITS = new ConcurrentLinkedQueue<>();

  @BeforeAll
  static void markThemAll() {
    Random random = new Random(Long.getLong("seed", 1));
    Set<Mutant> drawn = new LinkedHashSet<>();
    for (Exercise exercise : Catalogue.diagnosed()) {
      List<String> styles = Mutants.styles(exercise);
      for (int k = 0;
          k < (exercise.optimizer() == null ? 6 : 24) / (exercise.elective() ? 2 : 1)
              && exercise.needs().isEmpty();
          k++) {
        Mutants.draw(exercise, styles.get(k / 3 % styles.size()), k % 3 == 2 ? 2 : 1, random)
            .ifPresent(drawn::add);
      }
    }
    // Each costs a search, and the optimizers' single slips are by far the most numerous.
    drawn.removeIf(
        mutant ->
            mutant.exercise().optimizer() != null && mutant.slips() == 1 && random.nextBoolean());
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
        IntStream.range(0, mutants.size() / STRIDE).mapToObj(k -> mutants.get(STRIDE * k)).toList(),
        (checker, mutant) -> {
          // Only a single slip's credit is tested, and a pair's would cost a long search.
          SourceTree tree = Trees.SOLUTIONS.with(mutant.exercise(), mutant.source());
          CheckedAnswer graded =
              checker.explainUnlessSettled(
                  checker.checkAnswer(
                      mutant.exercise(), tree, 1, mutant.slips() == 1, part -> true));
          Verdict verdict = graded.verdict();
          if (verdict.status() == Status.FAILED) {
            if (mutant.slips() == 1) {
              CREDITS.add(Credits.of(checker, mutant.exercise(), graded).earned());
            }
            String kind =
                mutant.exercise().optimizer() == null
                    ? "others"
                    : mutant.slips() == 1 ? "singles" : "pairs";
            Case told = new Case(origin + " " + kind, mutant, verdict);
            // Grading spares a search that changes no score, but only that can bear out another
            // line.
            CASES.add(
                told.blamesARightLine()
                    ? new Case(told.group(), mutant, checker.explain(graded, () -> false).verdict())
                    : told);
          }
          return Optional.empty();
        });
  }

  @Test
  void seven_in_ten_of_all_kinds_together_are_named() {
    assertThat(CASES).hasSizeGreaterThan(50);
    assertThat(10 * CASES.stream().filter(Case::isExplained).count())
        .isGreaterThanOrEqualTo(7L * CASES.size());
  }

  @EnabledIfSystemProperty(named = "thorough", matches = "true")
  @ParameterizedTest
  @CsvSource({"singles, 0.9", "pairs, 0.8", "others, 0.7"})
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
  void every_answer_gets_a_finding() {
    assertThat(CASES.stream().filter(each -> each.findings().isEmpty()).map(Case::mutant))
        .isEmpty();
  }

  @Test
  void no_right_line_is_blamed() {
    assertThat(CASES.stream().filter(Case::blamesARightLine).map(Case::mutant)).isEmpty();
  }
}
