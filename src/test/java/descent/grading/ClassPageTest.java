package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Browser;
import descent.Chromium;
import descent.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Names, sorting and paper. */
@Browser.Needed
class ClassPageTest {
  private static final String NAMES = "#students tbody td:first-child";
  private static final String HEBREW = "דנה";

  @TempDir static Path home;
  private static Chromium page;

  @BeforeAll
  static void gradeAClass() throws IOException {
    Classroom room = new Classroom(home);
    room.write("class/1/Sgd.java", Trees.solution("sgd"));
    room.write(
        "roster.csv", "name,id\nZoe,1\nJosé,2\nÉmile,3\nde Vries,4\nØdegård,5\n" + HEBREW + ",6");
    room.write("extra.csv", "student,exercise,points,reason\nZoe,adam,=6,x");
    room.grade("--roster", "roster.csv", "--adjustments", "extra.csv");
    page = new Chromium();
  }

  @BeforeEach
  void openThePage() {
    page.media("screen", "light");
    page.open(home.resolve("grade/class.html"));
  }

  @AfterAll
  static void closeTheBrowser() {
    page.close();
  }

  @Test
  void names_are_in_a_dictionarys_order_and_found_without_their_accents() {
    assertThat(page.texts(NAMES))
        .containsExactly("de Vries", "Émile", "José", "Ødegård", "Zoe", HEBREW);
    page.set("#filter", "jose");
    assertThat(page.texts(NAMES)).containsExactly("José");
    page.set("#filter", "odegard");
    assertThat(page.texts(NAMES)).containsExactly("Ødegård");
  }

  @Test
  void means_sort_by_their_share_and_back_keeps_the_order() {
    page.press("#exercises th:nth-child(2) button");
    page.press(":focus");
    page.set("#filter", "zoe");
    page.open(home.resolve("grade/Zoe/feedback.html"));
    page.back();
    page.until("all('#exercises [aria-sort]').length && document.readyState === 'complete'");
    // 5 of 5 is more than 6 of 10.
    assertThat(page.texts("#exercises tbody td:first-child")).startsWith("sgd", "adam");
    assertThat(page.texts(NAMES)).containsExactly("Zoe");
  }

  @Test
  void on_paper_every_table_fits_is_legible_and_names_its_filter() {
    page.set("#filter", "zoe");
    assertThat(page.texts(".narrowed")).isEmpty();
    page.media("print", "light");
    page.eval("dispatchEvent(new Event('beforeprint'))");
    assertThat(page.texts(".marks .narrowed"))
        .hasSize(2)
        .containsOnly("Filtered by “zoe”: 1 of 6 rows");
    List<String> headings = page.texts(".marks .upright");
    assertThat(headings).hasSize(31).doesNotHaveDuplicates();
    assertThat(page.number("parseFloat(getComputedStyle(all('#sheets td')[1]).fontSize)"))
        .isGreaterThanOrEqualTo(12);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Chromium", "Firefox"})
  void the_printed_page_has_every_student_and_exercise_and_no_control(String name)
      throws IOException {
    try (Browser browser = Browser.dark(name)) {
      browser.open(home.resolve("grade/class.html"));
      List<String> exercises = browser.texts("#students .upright");
      byte[] printed = browser.print();
      browser.keep("class.pdf", printed);
      try (PDDocument paper = Loader.loadPDF(printed)) {
        String text = new PDFTextStripper().getText(paper).replaceAll("\\s", "");
        assertThat(exercises)
            .hasSize(31)
            .allSatisfy(id -> assertThat(text).contains(id.replaceAll("\\s", "")));
        // Each of the two tables of scores has the names.
        assertThat(List.of("Zoe", "José", "deVries"))
            .allMatch(student -> StringUtils.countMatches(text, student) >= 2);
        assertThat(text).doesNotContain("Filter");
        assertThat(Browser.whiteShare(new PDFRenderer(paper).renderImage(0))).isGreaterThan(0.6);
      }
      assertThat(browser.complaints()).isEmpty();
    }
  }

  @Test
  void a_name_from_right_to_left_leaves_the_score_in_order() {
    page.open(page.eval("all('#students td:first-child a').pop().href").getAsString());
    page.eval(
        """
        const text = all('h1')[0].firstChild;
        window.leftOf = word => {
          const range = new Range();
          range.setStart(text, text.data.indexOf(word));
          range.setEnd(text, text.data.indexOf(word) + 1);
          return range.getBoundingClientRect().left;
        }; 0""");
    assertThat(
            List.of(HEBREW, ":", "0", "of").stream()
                .map(word -> page.number("leftOf('" + word + "')"))
                .toList())
        .isSorted();
  }
}
