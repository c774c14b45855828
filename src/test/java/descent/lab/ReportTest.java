package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Browser;
import descent.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Browser.Needed
class ReportTest {
  private static final String MARKUP = "</script><img src=x onerror=console.error(1)>";

  @TempDir Path home;

  @Test
  void the_default_report_is_small_and_its_controls_work() throws IOException {
    assertThat(Jar.run(home, "grid").status()).isZero();
    assertThat(Files.size(home.resolve("grid/report.html"))).isLessThan(3_000_000);
    try (Browser page = new Browser().open(home.resolve("grid/report.html"))) {
      assertThat(page.texts(".plot svg")).hasSize(8);
      String chart = "echarts.getInstanceByDom(all('#adaptive .plot')[0])";
      String lines =
          chart
              + ".getZr().flush(); all(`#adaptive path[stroke-width='2'][fill='none'][d*='L']`).length";
      page.eval(chart + ".dispatchAction({type: 'showTip', seriesIndex: 3, dataIndex: 5})");
      page.until("/adam: [\\d.]+ at updates/.test(all('#adaptive .plot')[0].textContent)");
      double before = page.number(lines);
      page.press("#adaptive button");
      assertThat(page.number(lines)).isEqualTo(before - 1);
      String best = page.texts("#ranking tr").get(1);
      page.set("#rate", "1");
      page.set("#unit", "gradient evaluations");
      assertThat(page.texts("#constant button"))
          .filteredOn(text -> text.contains("diverged"))
          .hasSize(5);
      assertThat(page.texts("#ranking tr").get(1)).isNotEqualTo(best);
      page.press("#ranking button");
      assertThat(page.texts("#ranking tr").get(1)).startsWith("adadelta");
      assertThat(page.complaints()).isEmpty();
    }
  }

  @Test
  void column_names_stay_text() throws IOException {
    StringBuilder csv = new StringBuilder(MARKUP + ",flat,<b>y\n");
    IntStream.range(0, 50).forEach(i -> csv.append(i + ",1," + (2 * i + i % 3) + "\n"));
    Files.writeString(home.resolve("data.csv"), csv);
    assertThat(
            Jar.run(
                    home,
                    "grid",
                    "--data",
                    "data.csv",
                    "--target",
                    "<b>y",
                    "--loss",
                    "mae",
                    "--steps",
                    "50")
                .status())
        .isZero();
    try (Browser page = new Browser().open(home.resolve("grid/report.html"))) {
      assertThat(String.join(" ", page.texts("h1, #penalty button"))).contains(MARKUP, "<b>y");
      assertThat(page.number("all('img, h1 b').length")).isZero();
      assertThat(page.complaints()).isEmpty();
    }
  }
}
