package descent.quiz;

import descent.course.Exercise;
import descent.io.Columns;
import descent.rules.Digits;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.math3.util.Combinations;

/** Asks what a batch size does to the direction of a step. */
final class BatchQuestions {
  private static final int ROWS = 5;

  private BatchQuestions() {}

  static boolean suits(Exercise exercise) {
    return exercise.stub().contains("implements Batching");
  }

  static Optional<Question> predict(Exercise exercise, Random random) {
    int size = 2 + random.nextInt(2);
    return Stream.generate(() -> random.ints(ROWS, -6, 7).toArray())
        .limit(RuleQuestions.TRIES)
        .flatMap(gradients -> ask(exercise, gradients, size).stream())
        .findFirst();
  }

  /** Is absent if some batch would not move at all, or none goes the wrong way. */
  private static Optional<Question> ask(Exercise exercise, int[] gradients, int size) {
    int total = Arrays.stream(gradients).sum();
    Columns batches = new Columns(1).add("gradients", "mean", "");
    int count = 0;
    int against = 0;
    for (int[] rows : new Combinations(ROWS, size)) {
      int[] own = Arrays.stream(rows).map(row -> gradients[row]).toArray();
      int sum = Arrays.stream(own).sum();
      if (sum == 0) {
        return Optional.empty();
      }
      count++;
      against += sum * total < 0 ? 1 : 0;
      batches.add(
          listed(own), Digits.of((double) sum / size, 3), sum * total < 0 ? "the other way" : "");
    }
    String text =
        "A loss is the mean over %d rows, and has one parameter. At the present θ, the rows' own gradients are %s. A step of plain descent uses a batch of %d different rows. Of the %d possible batches, how many move θ the other way from the full batch?"
            .formatted(ROWS, listed(gradients), size, count);
    String why =
        Paragraph.join(
            "The full batch's gradient is the mean, %s. A batch goes the other way if its own mean has the other sign:"
                .formatted(Digits.of((double) total / ROWS)),
            Paragraph.fixed(batches));
    return against == 0
        ? Optional.empty()
        : Optional.of(Question.ofCount(Question.Kind.PREDICT, exercise.id(), text, against, why));
  }

  private static String listed(int[] numbers) {
    return Arrays.stream(numbers).mapToObj(Integer::toString).collect(Collectors.joining(", "));
  }
}
