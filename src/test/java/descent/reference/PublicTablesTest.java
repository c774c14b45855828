package descent.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import descent.Proof;
import descent.cli.GridInProcess;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs public tables with little more than their target named. */
class PublicTablesTest {
  private static GridInProcess command;

  @TempDir Path home;

  @BeforeAll
  static void prepare(@TempDir Path workspace) throws IOException {
    command = new GridInProcess(workspace);
  }

  /** The figures are NumPy's, from src/oracle/tables.py. */
  @Proof
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Advertising.csv | Sales | 1.83480891976 | 0.045456989665",
        "Auto.csv | mpg | 9.88638420721 | -0.325189713325",
        "insurance.csv | charges | 39648282.2828 | 265.528678225",
        "abalone.csv | 9 --no-header | 4.97706941653 | -0.889327857944",
        "bike-day.csv | cnt --ignore casual,reg | 777058.174916 | -492.020103806"
      })
  void the_closed_form_is_numpys_and_each_adaptive_method_comes_near_it(
      String name, String target, double mse, double firstWeight) throws IOException {
    assertThat(grid(name, target))
        .contains("Use ")
        .doesNotContain("almost exact", "beyond those tried");
    List<String[]> runs = rows("summary.csv");
    assertThat(Double.valueOf(runs.get(0)[8])).isCloseTo(mse, withinPercentage(1e-6));
    assertThat(Double.valueOf(rows("weights.csv").get(0)[2]))
        .isCloseTo(firstWeight, withinPercentage(1e-6));
    List<String> edges = List.of(runs.get(0)[2], runs.get(runs.size() - 1)[2]);
    for (String optimizer : List.of("adagrad", "rmsprop", "adam")) {
      List<String[]> own =
          runs.stream().filter(run -> run[0].equals(optimizer) && run[5].equals("false")).toList();
      assertThat(lowest(own.stream())).as(optimizer).isLessThan(1.1 * mse);
      // Several rates may end on the closed form itself, and then differ only by rounding.
      assertThat(lowest(own.stream().filter(run -> !edges.contains(run[2]))))
          .as(optimizer)
          .isCloseTo(lowest(own.stream()), withinPercentage(1e-7));
    }
  }

  private static double lowest(Stream<String[]> runs) {
    return runs.mapToDouble(run -> Double.parseDouble(run[7])).min().orElseThrow();
  }

  @Test
  void a_target_that_is_the_sum_of_two_features_is_warned_of() throws IOException {
    assertThat(grid("bike-day.csv", "cnt --steps 1 --rates 1").replaceAll("\\s+", " "))
        .contains(
            "cnt follows from casual, reg.", "instant (row numbers), dteday (dates or times)");
  }

  private String grid(String name, String target) throws IOException {
    String file = ReferenceData.file("cases/tables/" + name).toString();
    return command.run(
        home.resolve("grid"),
        ArrayUtils.addAll(new String[] {"--data", file, "--target"}, target.split(" ")));
  }

  private List<String[]> rows(String file) {
    return Storage.read(home.resolve("grid/" + file))
        .lines()
        .skip(1)
        .map(line -> line.split(",", -1))
        .toList();
  }
}
