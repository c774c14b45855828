package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import descent.Proof;
import descent.cli.GridInProcess;
import descent.io.Storage;
import descent.reference.ReferenceData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds what the grid advises to the files that it writes, and to itself under other seeds. */
@Proof
class AdviceTest {
  private static final int SETS = Boolean.getBoolean("thorough") ? 10 : 3;

  private static GridInProcess grid;
  @TempDir Path home;

  @BeforeAll
  static void prepare(@TempDir Path workspace) throws IOException {
    grid = new GridInProcess(workspace);
  }

  private String run(String options) throws IOException {
    return grid.run(home, options.split(" ")).replaceAll("\\s+", " ");
  }

  private List<Map<String, String>> rows(String file) {
    List<String[]> lines =
        Storage.read(home.resolve(file)).lines().map(line -> line.split(",", -1)).toList();
    return lines.stream()
        .skip(1)
        .map(
            cells ->
                IntStream.range(0, cells.length)
                    .boxed()
                    .collect(Collectors.toMap(k -> lines.get(0)[k], k -> cells[k])))
        .toList();
  }

  private static String cell(Map<String, String> row) {
    return Stream.of("optimizer", "momentum", "batch", "learning_rate")
        .map(row::get)
        .collect(Collectors.joining(" "));
  }

  private static double number(Map<String, String> row, String column) {
    return row.get(column).isEmpty()
        ? Double.POSITIVE_INFINITY
        : Double.parseDouble(row.get(column));
  }

  private List<Map<String, String>> advised(String words) {
    return rows("summary.csv").stream().filter(row -> row.get("advice").matches(words)).toList();
  }

  @Test
  void a_score_is_as_the_page_defines_it_over_five_seeds() throws IOException {
    // The least training MSE, which a long full-batch run reaches.
    run("--rates 0.1 --batches full --steps 3000");
    double lowest =
        rows("summary.csv").stream()
            .mapToDouble(row -> number(row, "train_mse"))
            .min()
            .orElseThrow();
    Map<String, Double> logs = new HashMap<>();
    for (int seed = 11; seed >= 7; seed--) {
      run("--rates 0.1 --batches 8 --steps 50 --seed " + seed);
      double floor = number(rows("summary.csv").get(0), "closed_form_validation_mse");
      for (Map<String, String> step : rows("curves.csv")) {
        double excess =
            Math.max(number(step, "train_mse") / lowest, number(step, "validation_mse") / floor);
        logs.merge(cell(step), Math.log(excess) / (5 * 50), Double::sum);
      }
    }
    assertThat(rows("summary.csv"))
        .hasSize(9)
        .allSatisfy(
            row ->
                assertThat(number(row, "score"))
                    .isCloseTo(Math.exp(logs.get(cell(row))), withinPercentage(1e-6)));
  }

  @Test
  void the_headline_the_tie_and_the_ranks_are_those_of_the_summary() throws IOException {
    String said = run("--noise 3 --batches 32,full");
    List<Map<String, String>> all = rows("summary.csv");
    Map<String, String> leader =
        Collections.min(all, Comparator.comparingDouble(row -> number(row, "score")));
    List<Map<String, String>> tied =
        all.stream()
            .filter(row -> number(row, "score_low") <= 1.01 * number(leader, "score_high"))
            .toList();
    Map<String, String> use = advised("use").get(0);
    assertThat(advised("use|tie")).isEqualTo(tied).hasSizeGreaterThan(2);
    assertThat(said)
        .containsPattern(
            "Use %s[^,]*, at rate %s and batch %s. It is one of %d runs that tie for the lowest"
                .formatted(
                    use.get("optimizer"), use.get("learning_rate"), use.get("batch"), tied.size()));
    assertThat(use).containsEntry("rank", "1");
    assertThat(
            all.stream()
                .sorted(Comparator.comparingDouble(row -> number(row, "rank")))
                .skip(tied.size())
                .map(row -> number(row, "score"))
                .toList())
        .isSorted();

    ToLongFunction<Map<String, String>> working =
        run ->
            all.stream()
                .filter(
                    row ->
                        Stream.of("optimizer", "momentum", "batch")
                            .allMatch(key -> row.get(key).equals(run.get(key))))
                .filter(
                    row ->
                        number(row, "validation_mse")
                            <= 1.1 * number(row, "closed_form_validation_mse"))
                .count();
    assertThat(tied)
        .filteredOn(row -> row.get("batch").equals("900"))
        .allMatch(row -> working.applyAsLong(row) <= working.applyAsLong(use));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        " | --steps 1000",
        " | --batches 1,32",
        "Auto.csv | --target mpg",
        "insurance.csv | --target charges",
        "insurance.csv | --target charges --batches 32"
      })
  void whatever_the_seed_each_advice_holds_every_others_choice(String table, String options)
      throws IOException {
    String data =
        table == null ? "" : "--data " + ReferenceData.file("cases/tables/" + table) + " ";
    Set<String> choices = new HashSet<>();
    List<List<String>> ties = new ArrayList<>();
    // Each takes five seeds from its own upwards, so these share none.
    for (int seed = 0; seed < 5 * SETS; seed += 5) {
      run(data + options + " --seed " + seed);
      choices.add(cell(advised("use").get(0)));
      ties.add(advised("use|tie").stream().map(AdviceTest::cell).toList());
    }
    assertThat(ties).allSatisfy(tie -> assertThat(tie).containsAll(choices));
  }
}
