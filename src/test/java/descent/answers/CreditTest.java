package descent.answers;

import descent.Proof;
import descent.authoring.Answer;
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
}
