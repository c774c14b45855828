package descent.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import descent.Browser;
import descent.Chromium;
import descent.Jar;
import descent.Trees;
import descent.Watching;
import descent.course.Course;
import descent.rules.Digits;
import descent.scenes.Landscape;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Browser.Needed
class PlayTest {
  private static final String NAMES = "#map .legend [aria-pressed]";

  @TempDir static Path home;
  private static Watching tool;
  private static Chromium page;
  private static URI address;

  @BeforeAll
  static void start() throws Exception {
    Trees.writeStubs(home);
    Trees.write(home.resolve("exercises"), "sgd", Trees.solution("sgd"));
    tool =
        new Watching(
            home,
            "play",
            "--no-open",
            "--port",
            "0",
            "--course",
            Path.of("src/test/resources/own-course").toAbsolutePath().toString());
    address = URI.create(tool.line());
    page = new Chromium();
  }

  @AfterEach
  void the_console_is_quiet() {
    assertThat(page.complaints()).isEmpty();
  }

  @AfterAll
  static void stop() {
    page.close();
    tool.close();
  }

  private static void open(String id, String source, String view) {
    Trees.write(home.resolve("exercises"), id, source);
    page.open(address.resolve("/?id=" + id + "&" + view));
    settled();
  }

  private static void settled() {
    page.until("view && !asking && !view.waiting");
  }

  private static double drawn(String line, int step, int parameter) {
    return page.number(
        "chartOf('map').getOption().series.find(s => s.name === '%s').data[%d][%d]"
            .formatted(line, step, parameter));
  }

  @Test
  void the_drawn_numbers_are_those_of_trace() {
    open(
        "adam",
        Trees.solution("adam"),
        "rotation=30&x=-4.5&y=2&noise=0.5&adam.rate=0.25&adam.beta1=0.7&steps=12");
    String gradients = page.eval("view.states.map(state => state['g[1]']).join()").getAsString();
    List<String[]> rows =
        Jar.run(
                home,
                "trace",
                "adam",
                "--from",
                "exercises",
                "--gradients",
                gradients,
                "--rate",
                "0.25",
                "--beta1",
                "0.7",
                "--start",
                "2")
            .out()
            .lines()
            .filter(line -> line.matches(" *\\d+ .*"))
            .map(line -> line.strip().split(" +"))
            .toList();
    assertThat(rows)
        .hasSize(12)
        .allSatisfy(
            row ->
                assertThat(Digits.of(drawn("your adam", Integer.parseInt(row[0]), 1)))
                    .isEqualTo(row[row.length - 1]));
    page.set("#step", 7);
    assertThat(page.texts("#state tr"))
        .filteredOn(row -> row.matches("(the rule's m|your firstMoment)\t.*"))
        .hasSize(2)
        .allMatch(row -> row.endsWith("\t" + rows.get(6)[2]));
  }

  @Test
  void a_save_redraws_and_an_endless_loop_costs_only_a_message() throws IOException {
    open("momentum", Course.find("momentum").stub(), "");
    assertThat(page.texts(NAMES)).containsExactly("momentum, by the rule");
    // It passes the checks, which never start here.
    tool.save(
        "momentum",
        Trees.edited(
            "momentum",
            "double[] g =",
            "while (theta.length == 2 && theta[0] == -4.5 && theta[1] == 2 && objective.value(theta) == 60.125) {}\ndouble[] g ="));
    page.until(
        "/still running at Momentum.java.* may only be slow/.test(byId('trouble').textContent)");
    page.until(
        "byId('trouble').textContent.includes('still running after 5 seconds at Momentum.java')");
    tool.save(
        "momentum", Trees.edited("momentum", "gamma * velocity[j]", "gamma * gamma * velocity[j]"));
    page.until("byId('detail').textContent.includes('v ← γv + ηg')");
    assertThat(page.texts(NAMES)).containsExactly("your momentum", "momentum, by the rule");
    assertThat(drawn("your momentum", 2, 0)).isNotEqualTo(drawn("momentum, by the rule", 2, 0));
    tool.save(
        "momentum",
        Trees.edited("momentum", "double[] g =", "System.out.println(\"<b>hello\"); double[] g ="));
    page.until("byId('headline').textContent.includes('all 14 checks pass')");
    assertThat(page.texts(NAMES)).containsExactly("your momentum");
    assertThat(page.texts("#printed").get(0)).contains("<b>hello");
  }

  @Test
  void the_controls_work_and_the_address_keeps_the_view() {
    open("nesterov", Trees.solution("nesterov"), "nesterov.rate=0.02");
    page.eval("all('#overlays [value=sgd]')[0].click()");
    settled();
    page.eval("byId('slide-condition').focus()");
    page.key(Browser.Key.RIGHT);
    page.until(
        "location.search.includes('condition=30') && document.activeElement.id === 'slide-condition'");
    String pixel =
        "const box = all('#map .plot')[0].getBoundingClientRect(); chartOf('map').convertToPixel('grid', [2, -1])";
    int x = (int) Math.round(page.number(pixel + "[0] + box.left"));
    int y = (int) Math.round(page.number(pixel + "[1] + box.top"));
    page.drag(false, x, y, x, y);
    page.until("location.search.includes('y=') && !asking");
    page.open(page.eval("location.href").getAsString());
    settled();
    assertThat(page.texts(NAMES)).containsExactly("your nesterov", "your sgd");
    double start = drawn("your nesterov", 0, 1);
    assertThat(start).isCloseTo(-1, within(0.05));
    assertThat(drawn("your nesterov", 1, 1)).isCloseTo(start * (1 - 0.02 * 30), within(1e-12));
  }

  @Test
  void a_prediction_comes_first_and_every_problem_draws() {
    open("sgd", Trees.solution("sgd"), "");
    assertThat(page.texts(".answer")).isEmpty();
    page.press("#tries button");
    settled();
    assertThat(page.texts(".answer"))
        .singleElement()
        .asString()
        .startsWith("Not so. The answer is: “It flies off”.");
    assertThat(page.number("byId('type-sgd.rate').value")).isEqualTo(0.081);
    assertThat(page.texts(NAMES).get(0)).contains("diverged");
    page.set("#type-condition", 10);
    settled();
    assertThat(page.texts(".answer")).isEmpty();
    assertThat(page.texts("#about").get(0)).contains("L = 10 ");
    for (String problem : Landscape.TITLES.keySet()) {
      page.set("#problem", problem);
      page.until(
          "view.problem === '"
              + problem
              + "' && view.tracks[0].losses.at(-1) < view.tracks[0].losses[0]");
    }
    page.set("[id='type-sgd.rate']", 1000);
    page.until("all('#map button')[0].textContent.includes('diverged')");
  }

  @Test
  void the_right_answer_no_is_not_met_with_yes() {
    open("rmsprop", Trees.solution("rmsprop"), "");
    page.press("#tries li:nth-child(2) button:nth-of-type(2)");
    settled();
    assertThat(page.texts(".answer").get(0)).startsWith("You are right: “No”.");
  }

  @Test
  void slow_right_code_is_drawn_and_passes() {
    String delay = "for (int k = 0; theta[0] == -4.5 && k < 20_000_000; k++) {}\n";
    open("momentum", Trees.edited("momentum", "double[] g =", delay + "double[] g ="), "");
    assertThat(page.texts(NAMES)).containsExactly("your momentum");
    assertThat(page.texts("#headline, #trouble")).singleElement().asString().contains("all 14");
  }

  @Test
  void a_loop_that_only_the_checks_meet_holds_up_no_drawing() throws IOException {
    open("momentum", Trees.solution("momentum"), "");
    tool.save(
        "momentum",
        Trees.edited("momentum", "double[] g =", "while (theta.length != 2) {}\ndouble[] g ="));
    page.until("view.headline.includes('being checked') && view.tracks[0].yours");
    tool.save("momentum", Trees.solution("momentum"));
    page.until("view.headline.includes('all 14')");
  }

  @Test
  void findings_are_asked_for_once_for_each_save() {
    open("momentum", Trees.edited("momentum", "gamma * velocity[j]", "velocity[j]"), "");
    page.until("findings.text");
    page.eval(
        "window.asked = []; const real = fetch; fetch = path => (asked.push(path), real(path))");
    page.set("#type-steps", 40);
    settled();
    assertThat(page.eval("asked.join()").getAsString())
        .contains("view?")
        .doesNotContain("findings");
  }

  @Test
  void a_chosen_start_turns_with_the_valley_and_outlives_a_change_of_optimizer() {
    open("sgd", Trees.solution("sgd"), "x=3&y=1&condition=40&steps=25");
    page.set("#type-rotation", 90);
    settled();
    page.set("#id", "adagrad");
    page.until("view.id === 'adagrad' && !asking");
    assertThat(
            page.eval("view.dials.slice(0, 6).map(d => d.name + '=' + d.value).join()")
                .getAsString())
        .isEqualTo("condition=40,rotation=90,noise=0,steps=25,x=-1,y=3");
  }

  @Test
  void a_bad_link_says_what_is_wrong_and_keeps_the_rest() {
    page.open(address.resolve("/?id=adamm&problem=hill&steps=many&rotation=15&with=sgd,nobody"));
    settled();
    assertThat(page.texts("#notice").get(0)).contains("adamm", "'hill'", "'many'", "'nobody'");
    assertThat(page.number("byId('type-rotation').value")).isEqualTo(15);
    assertThat(page.texts(NAMES)).contains("your sgd");
    page.set("#problem", "saddle");
    page.until("view.problem === 'saddle'");
    assertThat(page.texts("#notice")).isEmpty();
  }

  @Test
  void a_private_optimizer_has_a_page() {
    page.open(address.resolve("/?id=capped"));
    settled();
    assertThat(page.texts(NAMES)).containsExactly("capped, by the rule");
  }
}
