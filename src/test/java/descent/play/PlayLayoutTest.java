package descent.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.Browser;
import descent.Chromium;
import descent.Trees;
import descent.Watching;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The page as people meet it, with a wrong answer's verdict on it. A browser is slow to start. */
@Browser.Needed
class PlayLayoutTest {
  private static final String VIEW =
      "/?id=adam&adam.rate=0.03&adam.beta1=0.7&with=sgd&sgd.rate=0.1&rotation=30&noise=0.5";
  private static final String RATE = "byId('type-adam.rate')";

  @TempDir static Path home;
  private static Watching tool;
  private static URI address;
  private Browser page;

  @BeforeAll
  static void start() throws Exception {
    Trees.writeStubs(home);
    Trees.write(home.resolve("exercises"), "sgd", Trees.solution("sgd"));
    Trees.write(
        home.resolve("exercises"), "adam", Trees.edited("adam", "g[j] * g[j]", "Math.abs(g[j])"));
    tool = new Watching(home, "play", "--no-open", "--port", "0");
    address = URI.create(tool.line());
  }

  @AfterAll
  static void stop() {
    tool.close();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Chromium", "Firefox"})
  void the_page_works_where_people_use_it(String name) throws IOException {
    try (Browser browser = Browser.dark(name)) {
      page = browser;
      onAProjector();
      savingAndSharing();
      typing();
      onAPhone();
      swiping();
      assertThat(page.complaints()).isEmpty();
    }
  }

  private void onAProjector() throws IOException {
    open(1280, 720, "&large=true");
    page.keep("play-projector.png", page.screenshot());
    assertThat(page.overflow()).isZero();
    expectInView("#map .plot, #curve .plot, #headline, [id^='slide-adam'], #slide-rotation");
    expectEachSliderBeside("#map .plot, #curve .plot");
    page.eval("byId('tries').scrollIntoView()");
    page.keep("play-projector-scrolled.png", page.screenshot());
    expectInView("#curve .plot, #tries li:first-child button");
  }

  private void onAPhone() throws IOException {
    open(390, 700, "");
    page.keep("play-phone.png", page.screenshot());
    assertThat(page.overflow()).isZero();
    expectInView("#curve .plot, #headline, #detail, [id^='slide-adam']");
    expectEachSliderBeside("#curve .plot");
  }

  private void swiping() throws IOException {
    page.eval("byId('map').scrollIntoView()");
    page.keep("play-phone-map.png", page.screenshot());
    double before = page.number("scrollY");
    int x = pixel(0);
    int y = pixel(1);
    page.drag(true, x, y, x, y);
    page.until("address.has('x') && !asking");
    assertThat(page.number("dialNamed('x').value")).isCloseTo(2, within(0.1));
    String start = "address.get('x') + ' ' + address.get('y')";
    String tapped = page.eval(start).getAsString();
    page.drag(true, x - 40, y, x - 40, y - 80);
    // Firefox's driver sends the page a touch's events, and does not scroll by them.
    if (page instanceof Chromium) {
      page.until("scrollY > " + before);
    }
    assertThat(page.eval(start).getAsString()).isEqualTo(tapped);
  }

  private void typing() {
    page.eval(RATE + ".focus()");
    page.key(Browser.Key.UP);
    expectRate("0.04");
    type("0.0");
    page.eval("refresh()");
    page.until("!asking");
    assertThat(page.eval(RATE + ".value").getAsString()).isEqualTo("0.0");
    type("0,079");
    page.eval("byId('slide-adam.rate').focus()");
    expectRate("0.079");
    page.key(Browser.Key.RIGHT);
    expectRate("0.08");
    page.set("[id='type-adam.rate']", -1);
    expectRate("0.08");
    assertThat(page.texts("#notice").get(0)).contains("adam.rate must be above 0");
    page.set("#type-steps", 2.5);
    page.until("byId('type-steps').value === '2' && location.search.includes('steps=2')");
  }

  private void savingAndSharing() throws IOException {
    Browser.Picture picture = page.save("curve");
    page.keep("play-saved.png", picture.bytes());
    assertThat(picture.bytes()).hasSizeGreaterThan(20_000);
    assertThat(page.eval("all('#curve .plot')[0].ariaLabel").getAsString())
        .startsWith("Loss of adam (η = 0.03, β₁ = 0.7) and sgd (η = 0.1) on a valley,")
        .contains("condition number 25, rotation 30°, noise 0.5, 60 steps");
    page.eval("navigator.clipboard.writeText = async text => (window.copied = text)");
    page.press("#copy");
    assertThat(page.until("window.copied").eval("copied").getAsString())
        .isEqualTo("http://127.0.0.1:27182" + VIEW);
  }

  private void open(int width, int height, String more) {
    page.window(width, height);
    page.open(address.resolve(VIEW + more));
    page.until("view && !asking && !view.waiting && findings.text");
  }

  private void type(String text) {
    page.eval(RATE + ".value = '" + text + "'; " + RATE + ".dispatchEvent(new Event('input'))");
  }

  private void expectRate(String text) {
    page.until("!asking && dialNamed('adam.rate').value === " + text);
    assertThat(page.eval(RATE + ".value").getAsString()).isEqualTo(text);
  }

  /** Returns where the point (2, -1) of the map is in the window, across or down. */
  private int pixel(int axis) {
    return (int)
        page.number(
            "const { x, y } = all('#map .plot')[0].getBoundingClientRect(); Math.round(chartOf('map').convertToPixel('grid', [2, -1])[%d] + [x, y][%<d])"
                .formatted(axis));
  }

  private void expectEachSliderBeside(String charts) {
    for (int k = 0; k < page.number("view.dials.length"); k++) {
      String id = page.eval("'slide-' + view.dials[%d].name".formatted(k)).getAsString();
      page.eval("byId('%s').scrollIntoView({block: 'nearest'})".formatted(id));
      expectInView(charts + ", [id='" + id + "']");
      assertThat(page.number("byId('%s').offsetWidth / byId('%<s').max".formatted(id)))
          .as("the pixels for each stop of %s", id)
          .isGreaterThan(2);
    }
  }

  /** Neither its top nor its bottom may be outside the window, or under anything else. */
  private void expectInView(String selector) {
    String hidden =
        """
        const seen = (e, { left, width }, y) => e.contains(document.elementFromPoint(left + width / 2, y));
        const whole = (e, box) => seen(e, box, box.top + 2) && seen(e, box, box.bottom - 2);
        const found = all("%s");
        found.length ? found.filter(e => !whole(e, e.getBoundingClientRect())).map(e => e.id || e.parentNode.id || e.tagName).join() : "nothing matches"
        """;
    assertThat(page.eval(hidden.formatted(selector)).getAsString()).as(selector).isEmpty();
  }
}
