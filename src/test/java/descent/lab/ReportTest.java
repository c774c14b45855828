package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import descent.Browser;
import descent.Chromium;
import descent.Jar;
import descent.Proof;
import descent.cli.GridInProcess;
import descent.io.Storage;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Browser.Needed
class ReportTest {
  private static final String MARKUP = "</script><img src=x onerror=console.error(1)>";

  private static GridInProcess grid;
  private static Chromium page;

  @TempDir Path home;

  @BeforeAll
  static void start(@TempDir Path workspace) throws IOException {
    grid = new GridInProcess(workspace);
    page = new Chromium();
  }

  @AfterEach
  void the_console_is_quiet() {
    List<String> complaints = page.complaints();
    page.open("about:blank").width(1280);
    page.media("screen", "light");
    assertThat(complaints).isEmpty();
  }

  @AfterAll
  static void stop() {
    page.close();
  }

  private void open(String... options) throws IOException {
    grid.run(home.resolve("grid"), options);
    page.open(home.resolve("grid/report.html"));
  }

  /** Points at the last step of a line, and returns what the tooltip says of that line. */
  private String tooltip(String chart, String name) {
    return page.eval(
            """
            const chart = chartOf('%s'), lines = chart.getOption().series, name = '%s';
            const line = lines.findIndex(each => each.name === name);
            const x = chart.convertToPixel({xAxisIndex: 0}, lines[line].data.at(-1)[0]);
            chart.dispatchAction({type: 'hideTip'});
            chart.dispatchAction({type: 'showTip', x: x - 0.01, y: 100});
            [...chart.getDom().querySelectorAll('.tip div div')].map(row => row.textContent).filter(row => row.startsWith(name + ':')).join()
            """
                .formatted(chart, name))
        .getAsString();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--rates 0.5,0.1,0.01 --steps 100", "--noise 0 --rates 1,0.1 --batches 32,full"})
  void tooltips_and_the_floor_are_the_numbers_in_the_files(String options) throws IOException {
    open(options.split(" "));
    List<String> curves = Storage.read(home.resolve("grid/curves.csv")).lines().toList();
    List<String[]> runs =
        Storage.read(home.resolve("grid/summary.csv"))
            .lines()
            .skip(1)
            .map(line -> line.split(","))
            .toList();
    assertThat(runs).anyMatch(run -> run[5].equals("true") || Double.parseDouble(run[7]) > 1e10);
    String view = "";
    for (String[] run :
        runs.stream().sorted(Comparator.comparing(run -> run[1] + " " + run[2])).toList()) {
      if (!view.equals(run[1] + " " + run[2])) {
        view = run[1] + " " + run[2];
        page.set("#batch", run[1]);
        page.set("#rate", run[2]);
      }
      String chart = run[0].matches("sgd|momentum|nesterov") ? "constant" : "adaptive";
      String name = run[3].equals("0") ? run[0] : run[0] + " " + run[3];
      String lastStep = String.join(",", Arrays.copyOf(run, 5)) + ",";
      String loss =
          run[5].equals("false")
              ? run[7]
              : curves.stream()
                  .filter(line -> line.startsWith(lastStep))
                  .findFirst()
                  .orElseThrow()
                  .split(",")[6];
      String[] shown = tooltip(chart, name).split(": | at updates ");
      assertThat(shown).as(lastStep).hasSize(3);
      assertThat(shown[2].replace(",", "")).isEqualTo(run[4]);
      expectFiveDigits(shown[1], loss);
      expectFiveDigits(
          page.eval(
                  "/floor ([-\\d,.e]+)/.exec(all('#"
                      + chart
                      + " text').map(t => t.textContent).join(' '))[1]")
              .getAsString(),
          run[8]);
    }
  }

  private static void expectFiveDigits(String shown, String exact) {
    assertThat(new BigDecimal(shown.replace(",", "")))
        .isEqualByComparingTo(new BigDecimal(exact, new MathContext(5)));
  }

  @Test
  void the_controls_charts_and_ranking_agree_and_the_address_keeps_them() throws IOException {
    open();
    assertThat(Files.size(home.resolve("grid/report.html"))).isLessThan(3_000_000);
    assertThat(page.texts(".plot svg")).hasSize(9);
    assertThat(page.texts("summary"))
        .filteredOn(claim -> claim.contains("paper's figures"))
        .singleElement()
        .asString()
        .contains("nearly alike: does not hold", "“holds”: 6 of 6");
    page.press("summary");
    assertThat(page.texts("#findings tr")).hasSize(4).contains("rate 1\tnot tested\tsgd diverges");

    page.press("#adaptive [aria-pressed]");
    page.set("#rate", "1");
    page.set("#batch", "900");
    page.press("#ranking button");
    assertThat(page.eval("document.activeElement.textContent").getAsString())
        .isEqualTo("Optimizer");
    String address = page.eval("location.href").getAsString();
    expectRateOneOnTheFullBatch();
    page.open("about:blank");
    page.back();
    page.until("document.querySelector('#ranking td')");
    expectRateOneOnTheFullBatch();
    page.open("about:blank").open(address);
    expectRateOneOnTheFullBatch();

    page.set("#rank", "every run");
    page.media("print", "dark");
    assertThat(page.texts("#ranking tbody tr")).hasSize(108);
    assertThat(
            page.number(
                "byId('ranking').parentElement.scrollHeight - byId('ranking').parentElement.clientHeight"))
        .isZero();
    page.set("#show", "those that diverged");
    long diverged =
        Storage.read(home.resolve("grid/summary.csv"))
            .lines()
            .filter(run -> run.contains(",true,"))
            .count();
    assertThat(page.texts("#ranking tbody tr"))
        .hasSize((int) diverged)
        .allMatch(row -> row.contains("✕"));
    assertThat(page.texts("#ranking-note").get(0))
        .startsWith(diverged + " of these 108 runs diverged.");
    page.media("screen", "dark");
    page.until("chartOf('adaptive').getOption().series[3].itemStyle.color === '#fff'");
  }

  private void expectRateOneOnTheFullBatch() {
    assertThat(page.texts("#adaptive-title, #ranking-title"))
        .allMatch(title -> title.endsWith("batch 900 and rate 1"));
    assertThat(page.eval("byId('batch').value + ' ' + byId('rate').value").getAsString())
        .isEqualTo("900 1");
    assertThat(page.texts("#constant button"))
        .filteredOn(text -> text.contains("diverged"))
        .hasSize(5);
    assertThat(page.texts("#adaptive [aria-pressed=false]")).containsExactly("adagrad");
    assertThat(
            page.eval("chartOf('adaptive').getOption().legend[0].selected.adagrad").getAsBoolean())
        .isFalse();
    assertThat(page.texts("#ranking tbody tr"))
        .hasSize(9)
        .allMatch(row -> row.contains("\t1\t900\t"))
        .first()
        .asString()
        .startsWith("adadelta");
  }

  @Test
  void a_price_gets_an_answer_in_its_own_units() throws IOException {
    StringBuilder csv = new StringBuilder("area,town,price\n");
    for (int i = 0; i < 400; i++) {
      int area = 40 + i * 37 % 101;
      csv.append(
          "%d,%s,$%d\n"
              .formatted(
                  area,
                  i % 2 == 0 ? "Ash" : "Ely",
                  50_000 + 2000 * area + i % 2 * 30_000 + (i % 5 - 2) * 3000));
    }
    Path houses = Files.writeString(home.resolve("houses.csv"), csv);
    open("--data", houses.toString(), "--target", "price", "--batches", "32,full");
    String[] best = page.texts("#scores tr").get(1).split("\t");
    assertThat(page.texts("#advice").get(0))
        .contains(best[0].split(" ")[0], "rate " + best[2], "batch " + best[3]);
    assertThat(best[4]).matches("\\$\\d,\\d{3}\\.\\d");
    assertThat(page.texts("#fit text")).contains("actual price", "$200,000");
    assertThat(
            page.number(
                "Math.sqrt(DATA.predictions.reduce((sum, [y, guess]) => sum + (y - guess) ** 2, 0) / 40)"))
        .isCloseTo(dollars(best[4]), withinPercentage(0.01));
    assertThat(page.texts("#account p")).contains("Encoded town as a category: Ely, against Ash.");
    List<Double> weights =
        page.texts("#weights td:nth-child(2)").stream().map(ReportTest::dollars).toList();
    assertThat(weights)
        .zipSatisfy(
            List.of(2000.0, 30_000.0, 50_000.0),
            (found, made) -> assertThat(found).isCloseTo(made, withinPercentage(3)));
    // The deviation of 101 evenly spread areas is 29.2.
    assertThat(page.number("DATA.penalty.thetas.at(-1)[0]"))
        .isCloseTo(2000 * 29.2, withinPercentage(3));
  }

  private static double dollars(String text) {
    return Double.parseDouble(text.replaceAll("[$,]", ""));
  }

  @Test
  void the_ticks_of_a_narrow_range_differ() throws IOException {
    StringBuilder csv = new StringBuilder("x,pressure\n");
    IntStream.range(0, 200)
        .forEach(i -> csv.append(i % 13 + "," + (1002 + i % 13 + i % 3 * 0.1) + "\n"));
    open(
        "--data",
        Files.writeString(home.resolve("air.csv"), csv).toString(),
        "--target",
        "pressure",
        "--batches",
        "full");
    assertThat(page.texts("#fit text")).contains("1,004", "1,006", "1,012");
  }

  @Test
  void column_names_stay_text() throws IOException {
    StringBuilder csv = new StringBuilder(MARKUP + ",flat,<b>y\n");
    IntStream.range(0, 50).forEach(i -> csv.append(i + ",1," + (2 * i + i % 3) + "\n"));
    Path data = Files.writeString(home.resolve("data.csv"), csv);
    open("--data", data.toString(), "--target", "<b>y", "--loss", "mae", "--steps", "50");
    assertThat(page.texts("#penalty button, #weights td")).filteredOn(MARKUP::equals).hasSize(2);
    assertThat(page.texts("h1").get(0)).contains("<b>y");
    assertThat(page.number("all('img, h1 b').length")).isZero();
  }

  @Proof
  @Test
  void the_races_page_shows_the_runs_in_its_file() {
    assertThat(Jar.run(home, "race", "--seeds", "1").out())
        .contains("The lowest is adam in 1 of 1 seed.");
    page.open(home.resolve("race/race.html"));
    List<String[]> best =
        Storage.read(home.resolve("race/race.csv"))
            .lines()
            .filter(line -> line.endsWith(",true,false"))
            .map(line -> line.split(","))
            .toList();
    assertThat(best)
        .hasSize(15)
        .filteredOn(run -> Double.parseDouble(run[4]) > 1e-18)
        .allSatisfy(run -> expectFiveDigits(tooltip(run[0], run[1]).split(": | at ")[1], run[4]));
    long diverged =
        Storage.read(home.resolve("race/race.csv"))
            .lines()
            .filter(line -> line.endsWith(",true"))
            .count();
    assertThat(page.texts(".plot text"))
        .filteredOn("✕"::equals)
        .hasSize((int) diverged)
        .isNotEmpty();
    page.width(390);
    page.until("document.documentElement.scrollWidth <= 390");
  }
}
