package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.checks.support.Field;
import descent.checks.support.Golden;
import descent.core.Optimizer;
import descent.course.Course;
import descent.course.OptimizerFacts;
import descent.curvature.Lbfgs;
import descent.curvature.LineSearch;
import descent.optimizers.Sgd;
import descent.rules.Run;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.commons.math3.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Part three's lessons promise of answers that do no work of their own. */
@Proof
class OpenMethodsTest {
  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void no_textbook_method_at_its_defaults_reaches_20_of_the_challenges_targets(long seed) {
    Map<String, IntFunction<Optimizer>> methods = new HashMap<>();
    Course.allRules()
        .forEach((id, facts) -> methods.put(id, dimension -> atItsDefaults(facts, dimension)));
    methods.put("lbfgs", dimension -> searching(new Lbfgs(10)));
    methods.put("line-search", dimension -> searching(new Sgd()));
    assertThat(methods)
        .hasSizeGreaterThan(15)
        .allSatisfy(
            (id, method) ->
                assertThat(Field.reached(Field.of(seed).workOf(method))).as(id).isLessThan(20));
  }

  @Test
  void a_table_of_the_fixed_cases_passes_no_check_whose_runs_are_drawn() {
    StringBuilder table = new StringBuilder("if (loss[1] == 2) return Ailment.RATE_TOO_HIGH;");
    for (Golden run : Golden.all("triage")) {
      table.append(
          "if (promised[1] == %s) return Ailment.%s;"
              .formatted(run.vector("promised")[1], run.name()));
    }
    String source = Trees.withBody("triage", table + "return Ailment.RATE_TOO_LOW;");
    try (Checker checker = new Checker()) {
      Verdict verdict =
          checker.check(Course.find("triage"), Trees.solutionsWith("triage", source), 1);
      assertThat(verdict.passed()).isEqualTo(2);
      assertThat(verdict.failures())
          .hasSize(3)
          .allMatch(failure -> failure.check().startsWith("tells"));
    }
  }

  private static Optimizer atItsDefaults(OptimizerFacts facts, int dimension) {
    Run run = new Run(facts.rule(), dimension, facts.rule().usualSettings());
    return (theta, objective, rate) -> run.step(theta, objective::gradient, facts.rate());
  }

  private static Optimizer searching(Optimizer proposer) {
    return (theta, objective, rate) -> {
      double[] proposed = theta.clone();
      proposer.step(proposed, objective, 1);
      double[] direction = MathArrays.ebeSubtract(proposed, theta);
      double share = LineSearch.backtrack(theta, objective, direction, 1, 1e-4);
      Arrays.setAll(theta, j -> theta[j] + share * direction[j]);
    };
  }
}
