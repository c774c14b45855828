package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Browser;
import descent.Chromium;
import descent.Jar;
import descent.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Browser.Needed
class PagesTest {
  private static final String MARKUP = GeneratedClass.MARKUP;

  @TempDir static Path home;
  private static Chromium page;

  @BeforeAll
  static void gradeAClass() throws IOException {
    String noCorrection = Trees.edited("adam", " / (1 - Math.pow(beta2, t))", "");
    Trees.write(home.resolve("class/Ana"), "adam", Trees.solution("adam"));
    Trees.write(home.resolve("class/Bo"), "adam", noCorrection);
    Trees.write(
        home.resolve("class/Cy"),
        "adam",
        noCorrection.replace("theta[j] -=", "theta[j] +=") + "// " + MARKUP);
    Trees.write(home.resolve("class/" + MARKUP), "adam", "class { " + MARKUP);
    Files.writeString(
        home.resolve("extra.csv"), "student,exercise,points,reason\nCy,adam,1," + MARKUP);
    Jar.Run run = Jar.run(home, "grade", "--class", "class", "--adjustments", "extra.csv");
    assertThat(run.status()).as(run.err()).isZero();
    page = new Chromium();
  }

  @BeforeEach
  void openTheClassPage() {
    page.width(1280);
    page.media("screen", "light");
    page.open(home.resolve("grade/class.html"));
  }

  @AfterEach
  void names_and_code_stay_text() {
    assertThat(page.number("all('img').length")).isZero();
    assertThat(page.complaints()).isEmpty();
  }

  @AfterAll
  static void closeTheBrowser() {
    page.close();
  }

  @Test
  void each_slip_is_counted_alone_with_those_who_made_it() {
    assertThat(page.texts("#troubles tbody tr"))
        .satisfiesExactly(
            row -> assertThat(row).startsWith("2").contains("correction of v").endsWith("Bo Cy"),
            row -> assertThat(row).startsWith("1").endsWith("Cy"),
            row -> assertThat(row).contains("compile").endsWith(MARKUP));
  }

  @Test
  void rows_sort_by_keyboard_and_filter() {
    String names = "#students tbody td:first-child";
    page.press("#students th:nth-child(2) button");
    assertThat(page.texts(names)).containsExactly(MARKUP, "Cy", "Bo", "Ana");
    page.press(":focus");
    assertThat(page.texts(names)).containsExactly("Ana", "Bo", "Cy", MARKUP);
    page.set("#filter", "BO");
    assertThat(page.texts(names)).containsExactly("Bo");
    assertThat(page.texts("#troubles tbody tr")).hasSize(1);
  }

  @Test
  void on_a_phone_names_and_scores_stay_in_view() {
    page.width(390);
    assertThat(page.overflow()).isZero();
    page.eval("all('#scores')[0].scrollLeft = 5000");
    assertThat(page.number("all('#scores')[0].scrollLeft")).isPositive();
    assertThat(page.number("all('#students td')[0].getBoundingClientRect().left"))
        .isBetween(0.0, 30.0);
    assertThat(page.number("all('#students td')[1].getBoundingClientRect().right")).isLessThan(390);
  }

  @Test
  void all_30_exercises_fit_a_desktop_and_a_printed_page() {
    assertThat(page.number("all('#students')[0].getBoundingClientRect().right")).isLessThan(1280);
    // An A4 page on its side, less the margins.
    page.width(1046);
    page.media("print", "dark");
    assertThat(page.overflow()).isZero();
    assertThat(page.texts("#students thead th")).hasSize(33);
  }

  @Test
  void a_student_sees_their_source_with_findings_at_their_lines_and_the_sum() {
    page.width(390);
    page.open(home.resolve("grade/Cy/feedback.html"));
    assertThat(page.overflow()).isZero();
    assertThat(page.texts("li:has(.finding) code"))
        .satisfiesExactly(
            line -> assertThat(line).contains("vHat = secondMoment[j];"),
            line -> assertThat(line).contains("theta[j] +="));
    assertThat(page.texts("code")).contains("// " + MARKUP);
    assertThat(page.texts("code.ran")).isNotEmpty();
    assertThat(page.texts("#adam + .sum td:first-child"))
        .containsExactly("10", "−2.5", "−2.5", "+1", "= 6");
    assertThat(page.texts("#adam + .sum td")).contains("Adjusted by your instructor: " + MARKUP);
  }
}
