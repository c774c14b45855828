package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.course.Exercise;
import descent.io.Storage;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The class page's rows, for a class whose mistakes were planted. */
@Proof
class TroublesTest {
  private static final String[] NO_M = {" / (1 - Math.pow(beta1, t))", ""};
  private static final String[] NO_V = {" / (1 - Math.pow(beta2, t))", ""};
  private static final String[] UPHILL = {"theta[j] -=", "theta[j] +="};
  private static final String[] GRADIENT_SUMMED = {"data.y()[i]) / data.rows();", "data.y()[i]);"};
  private static final String[] VALUE_SUMMED = {"return sum / data.rows();", "return sum;"};
  private static final String[] ONE_ADDED = {"double sum = 0;", "double sum = 1;"};
  private static final String[] TWO_ADDED = {"double sum = 0;", "double sum = 2;"};

  @TempDir private Path home;
  private int students;

  private void add(String id, String[]... slips) {
    String source = Trees.solution(id);
    for (String[] slip : slips) {
      assertThat(source).contains(slip[0]);
      source = source.replace(slip[0], slip[1]);
    }
    if (students++ % 2 == 1) {
      source = Exercise.onOneLine(source).replaceAll("\\b(sum|j|mHat)\\b", "$1_2");
    }
    Trees.write(home.resolve("class/s" + (10 + students)), id, source);
  }

  @Test
  void each_mistake_has_one_row_whatever_the_style_or_the_other_slips() {
    add("adam", NO_M, NO_V);
    add("adam", NO_M, NO_V);
    add("adam", NO_M, NO_V, UPHILL);
    add("adam", NO_M, NO_V, UPHILL);
    add("adam", NO_M, NO_V);
    add("mse", GRADIENT_SUMMED);
    add("mse", GRADIENT_SUMMED, VALUE_SUMMED);
    add("mse", GRADIENT_SUMMED, ONE_ADDED);
    add("mse", GRADIENT_SUMMED);
    add("mse", ONE_ADDED);
    add("mse", ONE_ADDED);
    add("mse", TWO_ADDED);
    Storage.write(
        home.resolve("grading.json"), "{\"format\": 2, \"exercises\": [\"mse\", \"adam\"]}");
    assertThat(Jar.run(home, "grade", "--class", "class", "--out", "out").status()).isZero();
    String table =
        Storage.read(home.resolve("out/class.html")).split("id=\"troubles\"|By student", -1)[1];
    List<String> rows =
        Pattern.compile("<tr><td>.*</tr>")
            .matcher(table)
            .results()
            .map(row -> row.group().replaceAll("(<[^>]*>| )+", " ").strip())
            .toList();
    assertThat(rows)
        .satisfiesExactly(
            row ->
                assertThat(row)
                    .startsWith("5 adam")
                    .contains("correct")
                    .endsWith("s11 s12 s13 s14 s15"),
            row -> assertThat(row).startsWith("3 mse").contains("gradient").endsWith("s16 s18 s19"),
            row ->
                assertThat(row).startsWith("3 mse").contains("in place of").endsWith("s18 s20 s21"),
            row -> assertThat(row).startsWith("2 adam").contains("uphill").endsWith("s13 s14"),
            // With both sums left undivided, it is a known mistake of its own.
            row -> assertThat(row).startsWith("1 mse").endsWith("s17"),
            row -> assertThat(row).startsWith("1 mse").endsWith("s22"));
    String words = rows.get(0).replaceAll("^5 adam | s11.*", "");
    assertThat(Storage.read(home.resolve("out/s13/feedback.html"))).contains(words);
  }
}
