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
import descent.lab.data.TableOptions;
import descent.lab.report.BestFit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  private static final String CLEAN =
      "size,rooms,price\n"
          + IntStream.range(0, 20)
              .mapToObj(i -> "%s,%d,%s\n".formatted(i * 1.5, i % 4, 3.25 * i - i % 4))
              .collect(Collectors.joining());

  @TempDir Path folder;

  private Table read(byte[] content, String... options) throws IOException {
    List<String> words = List.of(options);
    Function<String, List<String>> values =
        option ->
            IntStream.range(1, words.size())
                .filter(i -> words.get(i - 1).equals(option))
                .mapToObj(words::get)
                .toList();
    return Table.read(
        Files.write(folder.resolve("data.csv"), content),
        new TableOptions(
            values.apply("--target").stream().findFirst().orElse("price"),
            words.contains("--header") || words.contains("--no-header")
                ? words.contains("--header")
                : null,
            words.contains("--decimal") ? DecimalMark.COMMA : null,
            values.apply("--ignore"),
            values.apply("--keep"),
            values.apply("--category"),
            values.apply("--missing"),
            values.apply("--skip-rows").stream().map(Integer::valueOf).toList()));
  }

  private Table read(String text, String... options) throws IOException {
    return read(text.getBytes(UTF_8), options);
  }

  /** Adds a column on the left. */
  private static String with(String name, IntFunction<Object> cell) {
    List<String> lines = CLEAN.lines().toList();
    return IntStream.range(0, lines.size())
        .mapToObj(i -> (i == 0 ? name : cell.apply(i - 1)) + "," + lines.get(i) + "\n")
        .collect(Collectors.joining());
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
        "Listed by size,price\n" + CLEAN,
        CLEAN + CLEAN.substring(0, 17) + "Source: a survey\n",
        CLEAN + "1,NA,2\n?,1,2\n1,2,\nNaN,n/a,3\n",
        CLEAN.replaceAll(",(-?)([\\d.]+)\n", ",$1\\$$2\n").replaceAll("\n([\\d.]+)", "\n$1%"),
        CLEAN.replace(',', ';').replace('.', ',').replaceAll("(\\d)\n", "$1\u00a0€\n"),
        with("", i -> 3 * i),
        with("instant", i -> 1 + i * 7 % 20),
        with("customer", i -> 10_001 + i),
        with("HouseId", i -> 977 * i % 101),
        with("sold", i -> "2020-01-0" + (1 + i % 3)),
        with("sold", i -> "\"Jan 5, 202" + i % 2 + "\""),
        with("date", i -> 20_200_101 + i % 5),
        with("name", i -> "house " + i % 17),
        with("blank", i -> ""),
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
        "4.5,3 | 4.5,many | --missing many to drop such rows, or --ignore rooms",
        ",3, | ,, | 5 of 20 rows have a missing value (5 in rooms)",
        "4.5,3 | 4.5%,3 | Column 'size' mixes plain numbers and %",
        "size,rooms,price | 7.5,2,1 | There seems to be no header, as row 1 holds numbers",
        "4.5,3 | 4,5,3 | Row 5 has more cells",
        "4.5,3 | \"4.5,3 | Near row 5, a cell runs on into the rows below",
        "4.5,3 | 4.5,\"3 | unclosed quote",
        "4.5,3 | inf,3 | 'inf' is not a number",
        "4.5,3 | 1e300,3 | past the limit",
        "4.5,3 | \"4,5\",3 | does not have the decimal point",
        "price | cost | There is no column 'price'. Give --target one of: size, rooms, cost.",
        "rooms | price | Two columns are called 'price'",
        "rooms, | , | column 2, which has no name"
      })
  void what_cannot_be_read_is_named_with_its_row(String from, String to, String words) {
    assertThatThrownBy(() -> read(CLEAN.replace(from, to)))
        .isInstanceOf(DataError.class)
        .hasMessageContaining(words);
  }

  @Test
  void an_ambiguous_mark_is_asked_about_and_a_text_column_can_be_left_out() throws IOException {
    String text = "town;size;price\n" + "Ash;1.250;3\n".repeat(10);
    assertThatThrownBy(() -> read(text)).hasMessageContainingAll("row 2", "'1.250'", "--decimal");
    Table table = read(text, "--decimal");
    assertThat(table.data().x()[0]).containsExactly(1250, 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Total,,587.5", "285,30,587.5", "14.25,1.5,588", "Average,1.5,29.375"})
  void a_row_that_sums_up_the_others_is_named_with_its_flag(String row) throws IOException {
    assertThatThrownBy(() -> read(CLEAN + row))
        .hasMessage("Row 22 holds totals or averages of the others. Add --skip-rows 22");
    assertThat(read(CLEAN + row, "--skip-rows", "22").data())
        .hasToString(read(CLEAN).data().toString());
  }

  @Test
  void one_run_names_every_problem_and_the_flags_that_it_names_mend_them() throws IOException {
    String text =
        with("note", i -> i < 9 ? "" : i * 0.5)
                .replace("4.5,3", "big,3")
                .replace("6.0,0", "6.0,few")
            + "Total,285,30,587.5";
    assertThatThrownBy(() -> read(text))
        .hasMessageContainingAll(
            "4 problems", "--skip-rows 22", "--missing big", "--missing few", "--ignore note");
    Table table =
        read(text, "--skip-rows", "22", "--missing", "big", "--missing", "few", "--ignore", "note");
    assertThat(table.data().rows()).isEqualTo(18);
    assertThat(table.account())
        .contains("Dropped 2 rows with a missing value: 1 in size, 1 in rooms.", "Skipped row 22.");
  }

  @Test
  void a_file_with_no_header_is_never_given_one_from_its_data() throws IOException {
    String text = with("", i -> i % 2 == 0 ? "M" : "F").replace(",size,rooms,price\n", "");
    for (String target : List.of("M", "0.0", "2", "3", "4", "price")) {
      assertThatThrownBy(() -> read(text, "--target", target)).hasMessageContaining("--no-header");
    }
    Table table = read(text, "--target", "4", "--no-header");
    assertThat(table.features()).containsExactly("1=M", "2", "3");
    assertThat(table.data().y()).isEqualTo(read(CLEAN).data().y());
    assertThatThrownBy(() -> read(CLEAN, "--target", "3", "--no-header"))
        .hasMessageContaining("Row 1 holds names");
    assertThat(
            read(CLEAN.replace("size,rooms,price", "2019,2020,2021"), "--target", "2021")
                .data()
                .rows())
        .isEqualTo(20);
    assertThat(
            read(CLEAN.replace("size,rooms,price", "5,10,20"), "--target", "20", "--header")
                .data()
                .rows())
        .isEqualTo(20);
  }

  @Test
  void a_category_has_a_feature_for_each_level_but_its_first() throws IOException {
    Table table =
        read(
            with("town", i -> List.of("York", "ash", "Ely", "Ash").get(i % 4)),
            "--category",
            "rooms",
            "--ignore",
            "size");
    assertThat(table.features())
        .containsExactly("town=Ely", "town=York", "rooms=1", "rooms=2", "rooms=3");
    assertThat(table.data().x()[2]).containsExactly(1, 0, 0, 1, 0, 1);
    assertThat(table.data().x()[3]).containsExactly(0, 0, 0, 0, 1, 1);
    assertThat(String.join(" ", table.account())).contains("Ely, York, against ash", "letter case");
  }

  @Test
  void what_may_be_a_misspelling_or_a_date_is_pointed_out() throws IOException {
    Table towns =
        read(
            with(
                "town",
                i -> i == 0 ? "Ely." : List.of("Ely", "Orl\u00e9ans", "Orle\u0301ans").get(i % 3)));
    assertThat(towns.features()).containsExactly("town=Ely.", "town=Orléans", "size", "rooms");
    assertThat(towns.account()).contains("In town, only one row has 'Ely.'. Check the spelling.");
    assertThat(read(with("sold", i -> 43_900 + 7 * i)).account())
        .anyMatch(line -> line.contains("--ignore sold"));
  }

  @Test
  void numbers_that_only_look_like_row_numbers_are_used() throws IOException {
    assertThat(read(with("year", i -> 2000 + i)).features()).contains("year");
    assertThat(read(with("age", i -> 18 + i)).features()).contains("age");
    assertThat(read(with("day", i -> i), "--keep", "day").features()).contains("day");
    assertThat(read(with("x", i -> i), "--ignore", "size,rooms").features()).containsExactly("x");
  }

  @Test
  void an_exact_fit_and_a_small_table_are_warned_of() throws IOException {
    Table table = read(with("noise", i -> 0.5 * (i * 7 % 5)));
    assertThat(table.warnings(table.toProblem()))
        .satisfiesExactly(
            exact -> assertThat(exact).contains("price follows from size, rooms."),
            few -> assertThat(few).contains("only 2 validation rows"));
    double[] weights =
        table.ownUnits().apply(new LeastSquares(table.toProblem().training()).minimum());
    assertThat(weights).containsExactly(new double[] {0, 3.25 / 1.5, -1, 0}, within(1e-10));
  }

  @Test
  void a_file_past_the_limit_is_refused_unread() throws IOException {
    try (var file = new java.io.RandomAccessFile(folder.resolve("big.csv").toFile(), "rw")) {
      file.setLength(100_000_001);
    }
    assertThatThrownBy(() -> Table.read(folder.resolve("big.csv"), null))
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
    assertThat(BestFit.of(comparison).floor()).isLessThan(1e-20);
    assertThat(comparison.run(new Cell(Method.SGD, 18, 0.1, 0), 1).finalLoss()).isLessThan(1e-20);
  }
}
