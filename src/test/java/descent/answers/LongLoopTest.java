package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.SourceTree;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Needless work beside a slip changes neither the findings nor the credit. */
@Proof
class LongLoopTest {
  private static CheckedAnswer checkAnswer(Checker checker, String id, String source) {
    SourceTree tree = SourceTree.of("tree", Map.of(id, source));
    return checker.explainUnlessSettled(
        checker.checkAnswer(Course.find(id), tree, 1, true, part -> true));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "adam | ' / (1 - Math.pow(beta2, t))' | '' | t++; | for (int k = 0; k < 20_000; k++) idle += g[0] * k;",
        "mse | sum / data.rows() | sum | double sum = 0; | for (int k = 1; k < 9_000; k++) idle = idle / k + theta[0];"
      })
  void a_long_loop_is_passed_over(String id, String right, String wrong, String at, String loop) {
    String slip = Trees.edited(id, right, wrong);
    assertThat(slip).contains(at);
    try (Checker checker = new Checker()) {
      CheckedAnswer plain = checkAnswer(checker, id, slip);
      CheckedAnswer slow =
          checkAnswer(checker, id, slip.replace(at, "double idle = 0; " + loop + at));
      assertThat(slow.verdict().findings()).isNotEmpty().isEqualTo(plain.verdict().findings());
      assertThat(Credits.of(checker, Course.find(id), slow).earned())
          .isEqualTo(Credits.of(checker, Course.find(id), plain).earned());
      assertThat(slow.coverage()).isPresent();
    }
  }
}
