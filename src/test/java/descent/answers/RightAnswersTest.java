package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.authoring.Answer;
import descent.course.Course;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Takes its number of seeds from {@code -Dseeds=N}. */
class RightAnswersTest {
  private record Trial(Answer answer, long seed) {}

  @Test
  void every_exercise_without_a_rule_has_two_other_right_answers() {
    List<Answer> answers = Catalogue.rightOnes();
    assertThat(Catalogue.diagnosed())
        .filteredOn(e -> e.optimizer() == null)
        .allSatisfy(
            e -> assertThat(answers).filteredOn(a -> a.exercise().equals(e)).hasSizeGreaterThan(1));
  }

  @Proof
  @Test
  void the_solutions_and_every_right_answer_pass_with_no_diagnosis() {
    List<Answer> answers = new ArrayList<>(Catalogue.rightOnes());
    Course.exercises().forEach(e -> answers.add(new Answer(e, "solution", Trees.solution(e.id()))));
    answers.removeIf(answer -> !Catalogue.isAskedFor(answer.exercise()));
    List<Trial> trials = new ArrayList<>();
    for (long seed = 1; seed <= Long.getLong("seeds", 1); seed++) {
      for (Answer answer : answers) {
        trials.add(new Trial(answer, seed));
      }
    }
    System.out.printf("%d right answers, %d runs%n", answers.size(), trials.size());
    Checkers.expectNone(
        Checkers.complaints(
            trials,
            (checker, trial) -> {
              Verdict verdict =
                  checker.check(
                      trial.answer().exercise(), Catalogue.treeWith(trial.answer()), trial.seed());
              return verdict.solved()
                      && verdict.findings().isEmpty()
                      && verdict.diagnosis() == null
                      && verdict.observation() == null
                  ? Optional.empty()
                  : Optional.of(trial + ": " + verdict.failures().stream().findFirst());
            }));
  }
}
