package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.Browser;
import descent.cli.GridInProcess;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The report on a laptop and a phone, and its saved pictures, in each browser's dark colours. */
@Browser.Needed
class LayoutTest {
  private static final int FEATURES = 47;

  @TempDir static Path home;

  @BeforeAll
  static void runAWideTable(@TempDir Path workspace) throws IOException {
    Random random = new Random(1);
    StringBuilder csv = new StringBuilder();
    IntStream.range(0, FEATURES).forEach(j -> csv.append("the feature numbered " + j + ","));
    csv.append("price\n");
    for (int i = 0; i < 400; i++) {
      double shared = random.nextGaussian();
      double price = 200_000 + 9000 * random.nextGaussian();
      for (int j = 0; j < FEATURES; j++) {
        double x = random.nextGaussian() + (j < 3 ? 2 * shared : 0);
        price += 9000.0 / (1 + j * j) * x;
        csv.append(x).append(',');
      }
      csv.append('$').append(Math.round(price)).append('\n');
    }
    Path table = Files.writeString(home.resolve("houses.csv"), csv);
    new GridInProcess(workspace)
        .run(
            home.resolve("grid"),
            "--data",
            table.toString(),
            "--target",
            "price",
            "--steps",
            "200");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Chromium", "Firefox"})
  void the_report_can_be_used_and_saved(String name) throws IOException {
    try (Browser page = Browser.dark(name)) {
      page.window(1280, 720);
      page.open(home.resolve("grid/report.html"));
      page.keep("report.png", page.screenshot());
      expectStillControls(page);
      expectPicturesForAWhitePage(page);
      expectPathsThatPart(page);
      expectWholeNumbersOnAPhone(page);
      assertThat(page.complaints()).isEmpty();
    }
  }

  private static void expectStillControls(Browser page) {
    String top = "byId('adaptive').getBoundingClientRect().top";
    page.eval("scrollBy(0, " + top + " - 150)");
    double before = page.number(top);
    page.eval("byId('batch').focus()");
    page.set("#batch", "1");
    assertThat(page.number(top)).isCloseTo(before, within(40.0));
  }

  private static void expectPicturesForAWhitePage(Browser page) throws IOException {
    assertThat(page.eval("paint('paper')").getAsString()).isEqualTo("#161616");
    for (String figure : List.of("constant", "penalty", "surface", "fit")) {
      Browser.Picture picture = page.save(figure);
      page.keep(figure + ".png", picture.bytes());
      assertThat(picture.name()).contains("price-in-houses").endsWith(".png");
      assertThat(Browser.whiteShare(ImageIO.read(new ByteArrayInputStream(picture.bytes()))))
          .isBetween(0.8, 0.99);
    }
    assertThat(page.save("constant").name()).contains("batch-1-");
    assertThat(page.texts("#penalty [aria-pressed]"))
        .hasSize(14)
        .startsWith("the feature numbered 0");
    assertThat(page.eval("paint('paper')").getAsString()).isEqualTo("#161616");
  }

  /** Plain descent strays from the straight line by a good part of its length. */
  private static void expectPathsThatPart(Browser page) {
    assertThat(
            page.number(
                """
            const {minimum: [a, b], paths} = DATA.surface;
            Math.max(...paths[0].points.map(([x, y]) => Math.abs(x * b - y * a))) / (a * a + b * b)"""))
        .isGreaterThan(0.05);
    assertThat(page.texts("#surface text"))
        .filteredOn(text -> text.endsWith("(price per SD)"))
        .hasSize(2);
  }

  private static void expectWholeNumbersOnAPhone(Browser page) throws IOException {
    page.window(390, 700);
    page.until("document.documentElement.scrollWidth <= 390");
    assertThat(
            page.number(
                "Math.max(...all('#scores td, #ranking td, #weights td').map(cell => cell.getBoundingClientRect().right))"))
        .isLessThan(390);
    for (String part : List.of("scores", "constant", "ranking-title")) {
      page.eval("byId('" + part + "').scrollIntoView()");
      page.keep("phone-" + part + ".png", page.screenshot());
    }
  }
}
