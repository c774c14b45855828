package descent.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import descent.core.Dataset;
import descent.core.Method;
import descent.core.Metric;
import descent.experiment.Grid;
import descent.io.DataError;
import descent.lab.data.DecimalMark;
import descent.lab.data.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TableTest {
  private static final String CLEAN =
      "size,rooms,price\n"
          + IntStream.range(0, 20)
              .mapToObj(i -> "%s,%d,%s\n".formatted(i * 1.5, i % 4, 3.25 * i - i % 4))
              .collect(Collectors.joining());

  @TempDir Path folder;

  private Table read(byte[] content, String... ignored) throws IOException {
    return Table.read(
        Files.write(folder.resolve("data.csv"), content), "price", List.of(ignored), null);
  }

  private Table read(String text, String... ignored) throws IOException {
    return read(text.getBytes(UTF_8), ignored);
  }

  static Stream<String> savedOtherwise() {
    return Stream.of(
        CLEAN.replace(',', ';').replace('.', ','),
        CLEAN.replace(',', ';'),
        CLEAN.replace(',', '\t'),
        CLEAN.replace("5\n", "5\r").replace("price\n", "price\r\n"),
        "\uFEFF" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replaceAll("[^,\n]+", "\"$0\"").replace('.', ','),
        CLEAN.replace("\n", ",\n\n,,,\n"),
        "House price list, 2024\n\n" + CLEAN.replace(',', ';'),
        "price,,\n" + CLEAN.replace("price", " Price ").replace(",", ", "));
  }

  @ParameterizedTest
  @MethodSource("savedOtherwise")
  void a_file_as_people_save_it_gives_the_clean_files_numbers(String text) throws IOException {
    Dataset data = read(text).data();
    assertThat(data.x()[3]).containsExactly(4.5, 3, 1);
    assertThat(data.y()[3]).isEqualTo(6.75);
    assertThat(data).hasToString(read(CLEAN).data().toString());
    assertThat(read(text.replace("\uFEFF", "").getBytes("UTF-16")).data())
        .hasToString(data.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "4.5,3 | big,3 | Row 5, column 'size': 'big' is not a number",
        "4.5,3 | 4.5, | Row 5, column 'rooms' is empty",
        "4.5,3,6.75 | 4.5,3 | Row 5, column 'price' is empty",
        "4.5,3 | 4,5,3 | Row 5 has more cells",
        "4.5,3 | NaN,3 | 'NaN' is not a number",
        "4.5,3 | 1e300,3 | past the limit",
        "4.5,3 | \"4,5\",3 | does not have the decimal point",
        "price | cost | There is no column 'price'. Give --target one of: size, rooms, cost.",
        "rooms | price | Two columns are called 'price'",
        "size, | , | column 1, which has no name"
      })
  void what_cannot_be_read_is_named_with_its_row(String from, String to, String words) {
    assertThatThrownBy(() -> read(CLEAN.replace(from, to)))
        .isInstanceOf(DataError.class)
        .hasMessageContaining(words);
  }

  @Test
  void an_ambiguous_mark_is_asked_about_and_a_text_column_can_be_left_out() throws IOException {
    String text = "town;size;price\n" + "Ash;1.250;3\n".repeat(10);
    assertThatThrownBy(() -> read(text, "town"))
        .hasMessageContainingAll("row 2", "'1.250'", "--decimal");
    Table table =
        Table.read(folder.resolve("data.csv"), "price", List.of("town"), DecimalMark.COMMA);
    assertThat(table.data().x()[0]).containsExactly(1250, 1);
  }

  @Test
  void a_file_past_the_limit_is_refused_unread() throws IOException {
    try (var file = new java.io.RandomAccessFile(folder.resolve("big.csv").toFile(), "rw")) {
      file.setLength(100_000_001);
    }
    assertThatThrownBy(() -> Table.read(folder.resolve("big.csv"), "y", List.of(), null))
        .hasMessageContaining("100 MB");
  }

  @Test
  void features_are_standardised_on_the_training_rows_and_dependent_ones_still_run()
      throws IOException {
    String dependent =
        CLEAN.replaceAll("(?m)^([\\d.]+),", "$1,$1,7,").replace("size,", "size,twin,constant,");
    Problem problem = read(dependent).toProblem();
    assertThat(StatUtils.mean(problem.training().column(0))).isCloseTo(0, within(1e-12));
    assertThat(StatUtils.populationVariance(problem.training().column(0)))
        .isCloseTo(1, within(1e-12));
    assertThat(problem.validation().column(2)).containsOnly(0);
    Plan plan = new Plan(List.of(0.1), List.of(18), 1000, Metric.MSE);
    Comparison comparison = new Comparison(new Grid(), problem, plan);
    // The price is exactly linear in the features.
    assertThat(comparison.floor()).isLessThan(1e-20);
    assertThat(comparison.run(new Cell(Method.SGD, 18, 0.1, 0), 1).finalLoss()).isLessThan(1e-20);
  }
}
