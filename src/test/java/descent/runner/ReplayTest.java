package descent.runner;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.worker.Checker;
import descent.worker.Verdict;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayTest {
  /**
   * Each fault gets past the examples. The second strikes only once, so a second try would pass.
   */
  @ParameterizedTest
  @ValueSource(strings = {"rows > 100 && rows < 800", "++calls == 60"})
  void a_verdict_does_not_depend_on_whose_answer_came_before(String fault) {
    String right = Trees.solution("full-batch");
    String wrong =
        Trees.edited("full-batch", "range(0, rows)", "range(" + fault + " ? 1 : 0, rows)")
            .replace("private final int rows;", "private final int rows; static int calls;");
    try (Checker checker = new Checker()) {
      Verdict first = check(checker, wrong, 1);
      assertThat(first.failures())
          .extracting(Failure::check)
          .containsExactly("is whole again on every call");
      Verdict otherSeed = check(checker, wrong, 2);
      Verdict passing = check(checker, right, 1);
      assertThat(passing.solved()).isTrue();
      assertThat(check(checker, wrong, 1)).isEqualTo(first);
      assertThat(check(checker, right, 1)).isEqualTo(passing);
      assertThat(check(checker, wrong, 2)).isEqualTo(otherSeed);
    }
  }

  private static Verdict check(Checker checker, String source, long seed) {
    return checker.check(
        Course.find("full-batch"), Trees.solutionsWith("full-batch", source), seed);
  }
}
