package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.checks.support.Golden;
import descent.course.Course;
import descent.course.SourceTree;
import descent.runner.Status;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.Arrays;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Wrong answers that are in no catalogue. */
class UnknownAnswersTest {
  private static final Checker CHECKER = new Checker();

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  private static Verdict check(String id, String source) {
    return CHECKER.check(Course.find(id), SourceTree.of("tree", Map.of(id, source)), 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "learningRate * mHat | 3 * learningRate * mHat | are all 3 times what they should be",
        "learningRate * mHat | (t > 1 ? 2 : 1) * learningRate * mHat | right until step 2",
        "learningRate * mHat | (j + 1) * learningRate * mHat | right only for the first parameter",
        "learningRate * mHat | g[j] / g[j] * learningRate * mHat | zero and tiny gradients, your steps include NaN",
        "learningRate * mHat | (float) learningRate * mHat | right to 6 digits or more",
      })
  void only_what_can_be_seen_is_said(String from, String to, String observed) {
    Verdict verdict = check("adam", Trees.edited("adam", from, to));
    assertThat(verdict.diagnosis()).isNull();
    assertThat(verdict.observation()).contains(observed);
  }

  @Test
  void two_mistakes_at_once_are_not_taken_for_either() {
    String both = Catalogue.mistake("adam", "no-v-correction").source().replace(" + epsilon", "");
    assertThat(check("adam", both).diagnosis()).isNull();
  }

  @Test
  void a_mistake_is_known_by_its_behaviour_however_it_is_written() {
    String body =
        """
        double[] slope = objective.gradient(theta);
        double left = 1 - Math.pow(beta1, ++t);
        for (int k = theta.length - 1; k >= 0; k--) {
          firstMoment[k] += (1 - beta1) * (slope[k] - firstMoment[k]);
          secondMoment[k] += (1 - beta2) * (slope[k] * slope[k] - secondMoment[k]);
          theta[k] -= learningRate / left * firstMoment[k] / (epsilon + Math.sqrt(secondMoment[k]));
        }""";
    assertThat(check("adam", Trees.withBody("adam", body)).diagnosis().id())
        .isEqualTo("adam/no-v-correction");
  }

  @Test
  void one_method_is_diagnosed_while_the_next_is_still_a_stub() {
    String half =
        Course.find("rss")
            .stub()
            .replaceFirst(
                "throw new.*",
                "return java.util.Arrays.stream(theta).sum() + java.util.Arrays.stream(row).sum();");
    assertThat(check("rss", half).diagnosis().id()).isEqualTo("rss/terms-added");
  }

  @Test
  void golden_values_looked_up_in_a_table_pass_the_examples_and_no_property() {
    StringJoiner table = new StringJoiner("\n");
    for (Golden run : Golden.all("adam")) {
      String path = Arrays.deepToString(run.matrix("path")).replace('[', '{').replace(']', '}');
      double[] first = run.matrix("slopes")[0];
      table.add(
          "if (theta.length == %d && (g[0] == %s || %s)) { table = new double[][] %s; }"
              .formatted(first.length, first[0], run.has("curvature") + " && theta[0] == 1", path));
    }
    String body =
        "double[] g = objective.gradient(theta); if (t == 0) {"
            + table
            + "} if (table != null && t < table.length) { System.arraycopy(table[t], 0, theta, 0, theta.length); } t++;";
    Verdict verdict =
        check(
            "adam",
            Trees.withBody("adam", body)
                .replace("private int t;", "private int t; double[][] table;"));
    assertThat(verdict.status()).isEqualTo(Status.FAILED);
    assertThat(verdict.passed()).isEqualTo(Golden.all("adam").size());
  }
}
