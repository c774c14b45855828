package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.authoring.Answer;
import descent.course.Course;
import descent.course.Exercise;
import descent.diagnosis.Deduction;
import descent.grading.marks.Scheme;
import descent.io.Storage;
import descent.runner.Checker;
import descent.runner.Inspection;
import descent.runner.Status;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;

/** Holds credit by parts to its bounds. Each exception is listed, with its reason. */
@Proof
class CreditTest {
  private static final Map<String, List<String>> EXCEPTIONS =
      new Yaml().load(Storage.read(Path.of("src/test/resources/credit-exceptions.yaml")));

  private static Inspection inspect(Checker checker, Exercise exercise, String source) {
    return checker.inspect(exercise, Trees.SOLUTIONS.with(exercise, source), 1, true, part -> true);
  }

  /** The bound for code that always throws comes before the bound for a slip. */
  private static boolean alwaysThrows(Inspection found) {
    return found.passed().isEmpty()
        && found.verdict().failures().stream()
            .allMatch(failure -> failure.message().startsWith("Your code threw"));
  }

  private static Optional<Double> credit(Checker checker, Exercise exercise, String source) {
    return credit(exercise, inspect(checker, exercise, source));
  }

  private static Optional<Double> credit(Exercise exercise, Inspection found) {
    return Optional.of(found)
        .filter(any -> found.verdict().status() == Status.FAILED)
        .map(
            any ->
                1
                    - Scheme.PARTS.losses(exercise, found).stream()
                        .mapToDouble(Deduction::share)
                        .sum());
  }

  private static boolean isASlips(double credit) {
    return credit > 0.4 - 1e-9 && credit < 0.9 + 1e-9;
  }

  private static void expectBounds(List<Answer> answers, Predicate<Answer> lacks) {
    List<String> listed = EXCEPTIONS.values().stream().flatMap(List::stream).toList();
    Checkers.expectNone(
        Checkers.complaints(
            answers,
            (checker, answer) -> {
              double credit =
                  credit(checker, answer.exercise(), answer.source()).orElse(Double.NaN);
              boolean within = lacks.test(answer) ? credit < 0.1 + 1e-9 : isASlips(credit);
              boolean excepted = listed.contains(answer.toString());
              return within != excepted
                  ? Optional.empty()
                  : Optional.of(
                      answer + " earns " + credit + (excepted ? ", and needs no exception" : ""));
            }));
  }

  @Test
  void what_lacks_the_lesson_earns_a_tenth_at_most_in_every_exercise() {
    List<Answer> all =
        Catalogue.diagnosed().stream().flatMap(e -> NonAnswers.of(e).stream()).toList();
    System.out.println(all.size() + " answers that lack what is taught");
    expectBounds(all, any -> true);
  }

  @Test
  void every_catalogued_slip_earns_40_to_90_percent() {
    expectBounds(Catalogue.mistakes(), Answer::lacks);
  }

  @Test
  void so_do_nine_in_ten_single_slips_that_nobody_has_catalogued() {
    Random random = new Random(Long.getLong("seed", 1));
    List<Mutants.Mutant> slips =
        new ArrayList<>(Mutants.written().stream().filter(m -> m.slips() == 1).toList());
    for (Exercise exercise : Catalogue.diagnosed()) {
      List<String> styles = Mutants.styles(exercise);
      for (int k = 0; k < 8; k++) {
        Mutants.draw(exercise, styles.get(k % styles.size()), 1, random).ifPresent(slips::add);
      }
    }
    AtomicInteger wrong = new AtomicInteger();
    List<String> outside =
        Checkers.complaints(
            slips,
            (checker, slip) -> {
              Inspection found = inspect(checker, slip.exercise(), slip.source());
              Optional<Double> credit =
                  credit(slip.exercise(), found).filter(any -> !alwaysThrows(found));
              credit.ifPresent(any -> wrong.incrementAndGet());
              return credit
                  .filter(share -> !isASlips(share))
                  .map(share -> slip + "\n  earns " + share);
            });
    System.out.printf(
        "%d of %s single slips earn 40%% to 90%%%n", wrong.get() - outside.size(), wrong);
    assertThat(outside).hasSizeLessThan(wrong.get() / 10);
  }

  @Test
  void one_method_of_two_earns_half() {
    String valueOnly =
        Course.find("mse")
            .stub()
            .replaceFirst(
                "throw new Unsupported.*",
                "double[] r = descent.core.Vectors.residuals(theta, data); return descent.core.Vectors.dot(r, r) / r.length;");
    try (Checker checker = new Checker()) {
      assertThat(credit(checker, Course.find("mse"), valueOnly)).contains(0.5);
    }
  }
}
