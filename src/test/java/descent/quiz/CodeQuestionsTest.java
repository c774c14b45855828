package descent.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.Exercise;
import descent.worker.Checker;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** The questions that a worker makes from a file. */
class CodeQuestionsTest {
  private static final Checker CHECKER = new Checker();

  private final Random random = new Random(1);
  private final Dealer dealer =
      new Dealer(Course.exercises(), Trees.SOLUTIONS, CHECKER::questions, 3);

  @AfterAll
  static void close() {
    CHECKER.close();
  }

  private List<Question> deal(Question.Kind kind, List<Exercise> exercises, int each) {
    return exercises.stream()
        .flatMap(
            exercise ->
                IntStream.range(0, each)
                    .mapToObj(
                        k -> dealer.deal(new Dealer.Slot(kind, exercise, k % 2 == 1), random)))
        .flatMap(Optional::stream)
        .toList();
  }

  @Test
  void a_number_that_ends_a_sentence_of_the_question_is_given_away_too() {
    Call call = new Call("One is made with gamma = 0.5. It starts as [2.25].", "", type -> 0);

    assertThat(List.of(0.5, 2.25, 2.0, 0.25))
        .filteredOn(call::givesAway)
        .containsExactly(0.5, 2.25);
  }

  @Test
  void a_listing_has_no_comment_even_after_a_quote_in_a_char() {
    assertThat(new CodeListing("char q = '\"'; // say \"x\"").lines())
        .containsExactly("char q = '\"';");
  }

  @Proof
  @Test
  void a_slip_is_on_its_line_alone_and_fails_the_checks() {
    List<Question> questions =
        deal(Question.Kind.FIND_THE_SLIP, List.of(Course.find("momentum"), Course.find("mae")), 3);
    assertThat(questions).hasSize(6);
    for (Question question : questions) {
      Exercise exercise = Course.find(question.exercise());
      List<String> right =
          Trees.solution(exercise.id())
              .lines()
              .map(line -> line.replaceAll(" *//.*|^ */?\\*.*", ""))
              .toList();
      List<String> wrong = question.source().lines().toList();
      assertThat(IntStream.range(0, right.size()).filter(k -> !right.get(k).equals(wrong.get(k))))
          .containsExactly(question.answer().getAsInt() - 1);
      assertThat(
              CHECKER
                  .checkBriefly(exercise, Trees.SOLUTIONS.with(exercise, question.source()), 1)
                  .solved())
          .isFalse();
      assertThat(question.text()).doesNotContain("//", ".java:");
    }
  }

  @Test
  void own_code_is_asked_about_as_it_is_even_where_it_is_wrong() {
    Exercise sgd = Course.find("sgd");
    String wrong =
        Trees.withBody("sgd", "theta[0] += 3 * learningRate * objective.gradient(theta)[0];");
    for (int k = 0; k < 3; k++) {
      Question question =
          dealer
              .ownCode(List.of(sgd), Trees.SOLUTIONS.with(sgd, wrong), false, random)
              .orElseThrow();
      double[] given =
          QuestionsTest.numbersIn(question.text(), "rate #, .* as \\[#].* is \\[#].* and \\[#]");
      assertThat(question.text()).contains("What does theta[0] hold");
      assertThat(question.answer().getAsDouble())
          .isCloseTo(given[1] + 3 * given[0] * (given[2] + given[3]), within(1e-6));
    }
  }

  @Test
  void code_that_is_broken_forbidden_or_endless_gives_no_question() {
    Exercise sgd = Course.find("sgd");
    assertThat(
            List.of(
                "theta[0] -= ",
                "theta[0] -= new java.io.File(\"x\").length();",
                "while (theta.length > 0) {\n theta[0] -= 1; }"))
        .allSatisfy(
            body ->
                assertThat(
                        dealer.ownCode(
                            List.of(sgd),
                            Trees.SOLUTIONS.with(sgd, Trees.withBody("sgd", body)),
                            true,
                            random))
                    .isEmpty());
  }
}
