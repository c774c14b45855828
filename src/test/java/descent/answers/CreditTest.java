package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.authoring.Answer;
import descent.course.Course;
import descent.course.Exercise;
import descent.worker.Checker;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The slips' credit is tested where they are diagnosed: in MistakesTest and FindingRatesTest. */
@Proof
class CreditTest {
  @Test
  void what_lacks_the_lesson_earns_a_tenth_at_most_in_every_exercise() {
    List<Answer> all =
        Catalogue.diagnosed().stream().flatMap(e -> NonAnswers.of(e).stream()).toList();
    System.out.println(all.size() + " answers that lack what is taught");
    Checkers.expectNone(
        Checkers.complaints(
            all,
            (checker, answer) ->
                Credits.complaint(
                    checker,
                    answer,
                    true,
                    Credits.grade(checker, answer.exercise(), answer.source()))));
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
      Exercise mse = Course.find("mse");
      assertThat(Credits.of(checker, mse, valueOnly).earned()).isEqualTo(0.5);
    }
  }
}
