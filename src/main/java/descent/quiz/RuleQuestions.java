package descent.quiz;

import com.google.gson.JsonPrimitive;
import descent.course.Exercise;
import descent.diagnosis.known.KnownAnswers;
import descent.rules.Digits;
import descent.rules.Rule;
import descent.rules.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Questions that are answered by working one rule: a trace, and two kinds of prediction. */
final class RuleQuestions {
  static final int TRIES = 200;

  private static final List<String> COURSES =
      List.of(
          "It stays on its side of 0, and ends nearer to 0",
          "It goes past 0, and ends nearer than it began",
          "It goes past 0, and ends further than it began");
  private static final List<String> LENGTHS =
      List.of("It gets longer", "It gets shorter", "It is unchanged");

  private record Wrong(Rule rule, String says) {}

  private final String id;
  private final Rule rule;
  private final List<Wrong> mistakes;

  RuleQuestions(Exercise exercise) {
    id = exercise.id();
    rule = exercise.optimizer().rule();
    mistakes =
        KnownAnswers.of(exercise).mistakes().stream()
            .filter(known -> StringUtils.isNotBlank(known.rule()))
            .map(known -> new Wrong(Rule.parse(known.rule(), rule.settings()), known.message()))
            .toList();
  }

  /** Libraries differ in what they mean by a name, so a question always gives the lines. */
  static String stated(String id, Rule rule) {
    String state =
        rule.state().isEmpty()
            ? ""
            : rule.starts().isEmpty() ? " Its state starts at 0." : " Any other state starts at 0.";
    return Paragraph.join(
        "This is the rule of " + id + "." + state, Paragraph.fixed(String.join("\n", rule.text())));
  }

  /** Of a few sets of numbers, takes the one on which most mistakes show. */
  Optional<Question> trace(Random random) {
    int steps = rule.lines().size() > 2 ? 2 : 3;
    return Stream.generate(() -> SmallCase.draw(rule, steps, random))
        .limit(TRIES)
        .filter(numbers -> Math.abs(numbers.last(rule) - numbers.theta()) > 10 * Question.TOLERANCE)
        .filter(numbers -> Working.isSteady(rule, numbers, (t, at) -> numbers.gradients()[t]))
        .limit(3)
        .map(this::trace)
        .max(Comparator.comparing(question -> question.misses().size()));
  }

  private Question trace(SmallCase numbers) {
    String text =
        Paragraph.join(
            stated(id, rule),
            "Take %s. %s What is θ after these %d steps? %s"
                .formatted(
                    numbers.describe(rule),
                    numbers.describeSteps(),
                    numbers.gradients().length,
                    Question.DECIMALS));
    Working working = numbers.workedBy(rule);
    return Question.ofNumber(Question.Kind.TRACE, id, text, working.last(), worked(working))
        .with(
            misses(
                wrong ->
                    Optional.of(numbers.last(wrong))
                        .filter(Double::isFinite)
                        .map(Question::rounded)),
            numbers);
  }

  /** Draws the outcome first, so that none is the one to guess. */
  Optional<Question> predict(Random random) {
    List<Setting> dials = rule.settings().stream().filter(setting -> !setting.isGuard()).toList();
    boolean ofASetting = !dials.isEmpty() && random.nextBoolean();
    List<String> outcomes = new ArrayList<>(ofASetting ? LENGTHS : COURSES);
    Collections.shuffle(outcomes, random);
    for (String wanted : outcomes) {
      for (int tried = 0; tried < TRIES; tried++) {
        Optional<Question> found =
            ofASetting
                ? ofASetting(dials.get(random.nextInt(dials.size())), wanted, random)
                : ofARate(wanted, random);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Question> ofARate(String wanted, Random random) {
    double start = SmallCase.anyOf(random, 1, 2, 3);
    double curvature = SmallCase.anyOf(random, 1, 2, 4, 5);
    double rate = SmallCase.anyOf(random, 0.05, 0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 1.5, 2.5, 4, 6, 10);
    SmallCase numbers =
        new SmallCase(start, rate, new double[] {1, 1, 1}, Map.of()).withSettingsOf(rule, random);
    Working.Slope slope = (t, at) -> curvature * at;
    Working working = Working.of(rule, numbers, slope);
    if (!course(working).equals(Optional.of(wanted)) || !Working.isSteady(rule, numbers, slope)) {
      return Optional.empty();
    }
    String text =
        Paragraph.join(
            stated(id, rule),
            "It descends a bowl whose gradient is %sθ, so the minimum is at 0. θ starts at %s. With %s, what does θ do in the first three steps?"
                .formatted(
                    curvature == 1 ? "" : Digits.of(curvature),
                    Digits.of(start),
                    numbers.describe(rule)));
    return Optional.of(
        Question.ofChoice(Question.Kind.PREDICT, id, text, COURSES, wanted, worked(working), random)
            .with(
                misses(wrong -> course(Working.of(wrong, numbers, slope)).map(JsonPrimitive::new)),
                null));
  }

  /** Is absent where it is a close thing. */
  private static Optional<String> course(Working working) {
    double least = Arrays.stream(working.path()).min().orElseThrow();
    double share = Math.abs(working.last()) / working.path()[0];
    if (share < 0.9 && Math.abs(least) > 0.05) {
      return Optional.of(COURSES.get(least > 0 ? 0 : 1));
    }
    return share > 1.1 && least < -0.05 ? Optional.of(COURSES.get(2)) : Optional.empty();
  }

  private Optional<Question> ofASetting(Setting dial, String wanted, Random random) {
    SmallCase before = SmallCase.draw(rule, 1 + random.nextInt(2), random);
    double old = before.settings().get(dial.name());
    double value = SmallCase.roundValueOf(dial, random);
    SmallCase after = before.with(dial, value);
    Working.Slope slope = (t, at) -> before.gradients()[t];
    if (value == old
        || !change(rule, before, after).equals(Optional.of(wanted))
        || !Stream.of(before, after).allMatch(numbers -> Working.isSteady(rule, numbers, slope))) {
      return Optional.empty();
    }
    String text =
        Paragraph.join(
            stated(id, rule),
            "Take %s. %s If %s is %s from the start instead, what becomes of the distance that θ moves in step %d? Go by three decimals."
                .formatted(
                    before.describe(rule),
                    before.describeSteps(),
                    dial.symbol(),
                    Digits.of(value),
                    before.gradients().length));
    String why = Paragraph.join(lastMove(dial, before), lastMove(dial, after));
    return Optional.of(
        Question.ofChoice(Question.Kind.PREDICT, id, text, LENGTHS, wanted, why, random)
            .with(misses(wrong -> change(wrong, before, after).map(JsonPrimitive::new)), null));
  }

  private String lastMove(Setting dial, SmallCase numbers) {
    return Paragraph.join(
        "With %s = %s, that step moves θ by %s:"
            .formatted(
                dial.symbol(),
                Digits.of(numbers.settings().get(dial.name())),
                Digits.of(lastMove(rule, numbers), 4)),
        numbers.workedBy(rule).table());
  }

  private static double lastMove(Rule followed, SmallCase numbers) {
    double[] path = numbers.workedBy(followed).path();
    return Math.abs(path[path.length - 1] - path[path.length - 2]);
  }

  private static Optional<String> change(Rule followed, SmallCase before, SmallCase after) {
    double growth = lastMove(followed, after) - lastMove(followed, before);
    if (Math.abs(growth) < 1e-6) {
      return Optional.of(LENGTHS.get(2));
    }
    return Math.abs(growth) > 0.01
        ? Optional.of(LENGTHS.get(growth > 0 ? 0 : 1))
        : Optional.empty();
  }

  private List<Question.Miss> misses(Function<Rule, Optional<JsonPrimitive>> answer) {
    return mistakes.stream()
        .flatMap(
            wrong ->
                answer
                    .apply(wrong.rule)
                    .map(found -> new Question.Miss(found, wrong.says))
                    .stream())
        .toList();
  }

  private static String worked(Working working) {
    return Paragraph.join(
        "Work the lines from top to bottom, once for each step:", working.table());
  }
}
