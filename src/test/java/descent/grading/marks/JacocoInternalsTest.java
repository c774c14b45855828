package descent.grading.marks;

import static org.assertj.core.api.Assertions.assertThat;

import descent.judging.Coverage;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import java.util.List;
import java.util.Map;
import org.jacoco.core.analysis.IClassCoverage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** If one of these fails after an upgrade of JaCoCo, mend {@link JacocoInternals}. */
class JacocoInternalsTest {
  private static final String SOURCE =
      """
      package descent.losses;
      public interface Sign {
        static int of(double x) {
          if (x < 0)
            return -1;
          return 1;
        }
      }""";

  private static IClassCoverage unrun;

  @BeforeAll
  static void analyse() throws CompileError {
    String name = "descent.losses.Sign";
    byte[] compiled =
        new TreeCompiler().compile(Map.of("descent/losses/Sign.java", SOURCE)).get(name);
    unrun = Coverage.none(name, compiled).analysed().iterator().next();
  }

  @Test
  void a_copy_that_forgives_nothing_has_all_of_jacocos_own_counters() {
    IClassCoverage copy = JacocoInternals.withoutMisses(unrun, line -> false);
    assertThat(IClassCoverage.CounterEntity.values())
        .allSatisfy(
            kind ->
                assertThat(copy.getCounter(kind))
                    .as("the counter of %s", kind)
                    .isEqualTo(unrun.getCounter(kind)));
  }

  @Test
  void a_forgiven_line_leaves_the_totals() {
    IClassCoverage copy = JacocoInternals.withoutMisses(unrun, line -> line == 4 || line == 5);
    assertThat(copy.getLineCounter().getMissedCount()).as("missed lines, of 3").isEqualTo(1);
    assertThat(copy.getBranchCounter().getMissedCount()).as("missed branches, of 2").isZero();
  }

  @Test
  void a_bundle_counts_two_classes_of_one_name() {
    IClassCoverage twin = JacocoInternals.withoutMisses(unrun, line -> false);
    assertThat(JacocoInternals.bundle("both", List.of(unrun, twin), List.of()).getPackages())
        .singleElement()
        .satisfies(only -> assertThat(only.getClasses()).hasSize(2));
  }
}
