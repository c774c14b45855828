package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.authoring.Answer;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.known.KnownAnswers;
import descent.runner.Status;
import descent.worker.CheckedAnswer;
import descent.worker.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MistakesTest {
  @Proof
  @Test
  void every_mistake_is_rejected_and_gets_its_own_diagnosis_and_credit_within_the_bounds() {
    List<Answer> mistakes = Catalogue.mistakes();
    System.out.printf(
        "%d wrong answers, %d diagnoses, %d explanations%n",
        mistakes.size(),
        mistakes.stream().map(Answer::diagnosisId).distinct().count(),
        mistakes.stream().map(Answer::says).filter(Objects::nonNull).distinct().count());
    assertThat(mistakes.stream().map(Answer::toString))
        .hasSizeGreaterThan(120)
        .doesNotHaveDuplicates();
    assertThat(Catalogue.diagnosed())
        .allSatisfy(exercise -> assertThat(KnownAnswers.of(exercise).mistakes()).isNotEmpty());
    Checkers.expectNone(
        Checkers.complaints(
            mistakes.stream().filter(mistake -> Catalogue.isAskedFor(mistake.exercise())).toList(),
            (checker, mistake) -> {
              CheckedAnswer graded =
                  Credits.gradeWithoutASearch(checker, mistake.exercise(), mistake.source());
              Verdict verdict = graded.verdict();
              String found = verdict.diagnosis() == null ? "none" : verdict.diagnosis().id();
              return verdict.status() == Status.FAILED && found.equals(mistake.diagnosisId())
                  ? Credits.complaint(checker, mistake, mistake.lacks(), graded)
                  : Optional.of(
                      mistake + " is " + verdict.status() + " with the diagnosis " + found);
            }));
  }

  @Test
  void a_method_that_does_nothing_earns_nothing() {
    List<Exercise> optimizers =
        Course.exercises().stream().filter(e -> e.stub().contains("implements Optimizer")).toList();
    Checkers.expectNone(
        Checkers.complaints(
            optimizers,
            (checker, exercise) -> {
              SourceTree idle =
                  Trees.solutionsWith(exercise.id(), Trees.withBody(exercise.id(), ""));
              int passed = checker.check(exercise, idle, 1).passed();
              return passed == 0
                  ? Optional.empty()
                  : Optional.of(exercise.id() + " passes " + passed);
            }));
  }
}
