package descent.runner;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import descent.course.SourceTree;
import descent.tutor.VerdictText;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
  private static final Checker CHECKER = new Checker();

  @AfterAll
  static void stop() {
    CHECKER.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sgd | public final class | final class | Put `public` back before the class",
        "sgd | final class | abstract class | cannot be abstract",
        "sgd | class Sgd | class SGD | must keep its name, Sgd",
        "sgd | implements Optimizer | '' | Put `implements Optimizer` back",
        "sgd | (?s)implements Optimizer(.*)@Override | $1 | Put `implements Optimizer` back",
        "sgd | public void step | void step | Put `public` back before the method step",
        "sgd | void step | void update | Put the method step back",
        "sgd | @Override | Sgd(int n) {} | parameters of the constructor",
        "sgd | import descent.core.Objective; | '' | import descent.core.Objective;",
        "sgd | objective.gradient | Helper.gradient | If Helper is in another file",
        "adam | public Adam | Adam | Put `public` back before the constructor",
        "adam | double beta1, | float beta1, | public Adam(int dimension, double beta1,",
        "rss | public static double predict | public double x; static double predict | before the method predict",
        "rss | predict | guess | Put the method predict back",
        "numerical-gradient | public static | public | Put `static` back",
        "full-batch | int\\[] next | long[] next | `int[]` as the result type"
      })
  void a_slip_in_the_outline_says_what_to_put_back(
      String id, String from, String to, String words) {
    SourceTree tree = SourceTree.of("tree", Map.of(id, Trees.solution(id).replaceAll(from, to)));
    Verdict verdict = CHECKER.check(Course.find(id), tree, 1);
    assertThat(verdict.failures().get(0).message()).contains(words).doesNotContain("Error");
    assertThat(VerdictText.explanation(verdict, 1)).isEmpty();
  }
}
