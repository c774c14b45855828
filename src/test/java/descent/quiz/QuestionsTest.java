package descent.quiz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonPrimitive;
import descent.Proof;
import descent.Trees;
import descent.core.Objective;
import descent.core.Optimizer;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.diagnosis.Code;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;

/**
 * The keys are held to the solutions' Java and to plain arithmetic, which the quiz does not use.
 */
class QuestionsTest {
  private static final List<Exercise> OPTIMIZERS =
      Course.exercises().stream().filter(each -> each.optimizer() != null).toList();

  private final Random random = new Random(1);
  private final Dealer dealer =
      new Dealer(Course.exercises(), Trees.SOLUTIONS, (exercise, tree, request) -> List.of(), 3);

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

  static double[] numbersIn(String text, String pattern) {
    Matcher found =
        Pattern.compile(pattern.replace("#", "(-?\\d+(?:\\.\\d+)?(?:e-\\d+)?)")).matcher(text);
    assertThat(found.find()).as(text).isTrue();
    return IntStream.rangeClosed(1, found.groupCount())
        .mapToDouble(k -> Double.parseDouble(found.group(k)))
        .toArray();
  }

  /**
   * Returns θ at the start and after each step, by the solution, with the settings that the text
   * gives.
   */
  private static double[] path(
      String id, String settings, double start, double rate, int steps, Working.Slope slope) {
    Exercise exercise = Course.find(id);
    double[] values =
        exercise.optimizer().settings().stream()
            .mapToDouble(setting -> numbersIn(settings, setting.symbol() + " = #")[0])
            .toArray();
    Optimizer solution =
        OptimizerFacts.construct(Code.classOf(exercise, Trees.class.getClassLoader()), 1, values);
    double[] theta = {start};
    double[] path = new double[steps + 1];
    path[0] = start;
    for (int t = 0; t < steps; t++) {
      int now = t;
      solution.step(
          theta,
          new Objective() {
            @Override
            public double value(double[] at) {
              return 0;
            }

            @Override
            public double[] gradient(double[] at) {
              return new double[] {slope.at(now, at[0])};
            }
          },
          rate);
      path[t + 1] = theta[0];
    }
    return path;
  }

  private static double[] gradientsIn(String text) {
    return Arrays.stream(
            StringUtils.substringBetween(text, "The gradient is ", ". ").split(", then "))
        .mapToDouble(Double::parseDouble)
        .toArray();
  }

  private static double[] scripted(String id, String settings, String text) {
    double[] gradients = gradientsIn(text);
    return path(
        id,
        settings,
        numbersIn(text, "θ starts at #")[0],
        numbersIn(text, "η = #")[0],
        gradients.length,
        (t, at) -> gradients[t]);
  }

  private static String lastParagraph(Question question) {
    return StringUtils.substringAfterLast(question.text(), "\n\n");
  }

  @Proof
  @Test
  void a_trace_ends_where_the_solution_does_on_the_numbers_that_it_prints() {
    assertThat(deal(Question.Kind.TRACE, OPTIMIZERS, 60))
        .hasSize(60 * OPTIMIZERS.size())
        .allSatisfy(
            question -> {
              double[] path =
                  scripted(question.exercise(), lastParagraph(question), lastParagraph(question));
              assertThat(question.answer().getAsDouble())
                  .isCloseTo(path[path.length - 1], within(1e-6));
              assertThat(question.given().gradients())
                  .containsExactly(gradientsIn(question.text()));
              assertThat(question.misses())
                  .isNotEmpty()
                  .noneMatch(miss -> question.accepts(miss.answer()));
            });
  }

  @Proof
  @Test
  void a_prediction_is_what_the_solution_then_does() {
    List<Question> questions = deal(Question.Kind.PREDICT, OPTIMIZERS, 30);
    assertThat(questions).hasSize(30 * OPTIMIZERS.size());
    for (Question question : questions) {
      String text = lastParagraph(question);
      assertThat(question.answer().getAsString())
          .as(text)
          .contains(
              text.contains("bowl")
                  ? onTheBowl(question.exercise(), text)
                  : withTheSetting(question.exercise(), text));
    }
    expectNoChoiceToPay(questions, 3);
  }

  private static String onTheBowl(String id, String text) {
    double curvature =
        Double.parseDouble(
            StringUtils.defaultIfEmpty(
                StringUtils.substringBetween(text, "gradient is ", "θ"), "1"));
    double[] path =
        path(
            id,
            text,
            numbersIn(text, "θ starts at #")[0],
            numbersIn(text, "η = #")[0],
            3,
            (t, at) -> curvature * at);
    return Arrays.stream(path).allMatch(theta -> theta > 0)
        ? "stays"
        : Math.abs(path[3]) < path[0] ? "nearer than" : "further";
  }

  private static String withTheSetting(String id, String text) {
    String changed =
        StringUtils.substringBetween(text, "If ", " from the start").replace(" is ", " = ");
    double[] moves =
        Stream.of(text, changed + ", " + text)
            .map(settings -> scripted(id, settings, text))
            .mapToDouble(path -> Math.abs(path[path.length - 1] - path[path.length - 2]))
            .toArray();
    return Math.abs(moves[1] - moves[0]) < 1e-4
        ? "unchanged"
        : moves[1] > moves[0] ? "longer" : "shorter";
  }

  @Proof
  @Test
  void only_the_rule_that_is_named_takes_the_steps_that_are_shown() {
    List<Question> questions = deal(Question.Kind.NAME_THE_RULE, OPTIMIZERS, 30);
    assertThat(questions)
        .hasSizeGreaterThan(25 * OPTIMIZERS.size())
        .anyMatch(question -> question.plot() != null);
    for (Question question : questions) {
      double[] shown =
          question.plot() == null
              ? numbersIn(question.text(), "θ goes to #, and then to #")
              : Arrays.stream(question.plot().lines().get(0).points())
                  .skip(1)
                  .mapToDouble(point -> point[1])
                  .toArray();
      String text =
          question.text().replaceAll("(\\S+) in every step", "$1" + ", then $1".repeat(4));
      assertThat(question.choices())
          .filteredOn(
              id -> {
                double[] path =
                    scripted(
                        id,
                        StringUtils.substringAfter(text, "\n    " + id + " ")
                            .replaceAll("(?s).*?\n +with (.*?)\n.*", "$1"),
                        text);
                return MathArrays.distanceInf(Arrays.copyOfRange(path, 1, path.length), shown)
                    < 0.01;
              })
          .containsExactly(question.answer().getAsString());
    }
    expectNoChoiceToPay(questions, 4);
  }

  /** Each bound is three deviations above chance. */
  private static void expectNoChoiceToPay(List<Question> questions, int choices) {
    double bound = (questions.size() + 3 * Math.sqrt(questions.size() * (choices - 1.0))) / choices;
    List<Function<List<String>, String>> guesses =
        List.of(
            all -> all.get(0),
            all -> all.get(choices / 2),
            all -> Collections.max(all, Comparator.comparing(String::length)));
    assertThat(guesses)
        .allSatisfy(
            guess ->
                assertThat(
                        (double)
                            questions.stream()
                                .filter(
                                    each ->
                                        each.accepts(
                                            new JsonPrimitive(guess.apply(each.choices()))))
                                .count())
                    .isLessThan(bound));
  }

  @Test
  void the_batches_that_go_the_other_way_are_counted() {
    assertThat(deal(Question.Kind.PREDICT, List.of(Course.find("mini-batch")), 50))
        .hasSize(50)
        .allSatisfy(
            question -> {
              double[] rows = numbersIn(question.text(), "are #, #, #, #, #");
              double size = numbersIn(question.text(), "batch of #")[0];
              IntToDoubleFunction sum =
                  set -> IntStream.range(0, 5).mapToDouble(k -> (set >> k & 1) * rows[k]).sum();
              assertThat(question.answer().getAsLong())
                  .isEqualTo(
                      IntStream.range(0, 32)
                          .filter(
                              set ->
                                  Integer.bitCount(set) == size
                                      && sum.applyAsDouble(set) * sum.applyAsDouble(31) < 0)
                          .count());
            });
  }
}
