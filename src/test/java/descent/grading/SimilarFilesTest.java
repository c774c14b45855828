package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.course.Course;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Proof
class SimilarFilesTest {
  private static final List<String> IDS = List.of("mse", "numerical-gradient", "epochs");
  private static final String MARKUP = "// <script>alert(1)</script>";

  @TempDir Path home;

  @Test
  void copies_of_the_solutions_are_shown_to_the_instructor_alone_for_as_long_as_they_are_there()
      throws IOException {
    Classroom room = new Classroom(home);
    room.write("grading.json", "{\"exercises\": [\"" + String.join("\", \"", IDS) + "\"]}");
    for (String id : IDS) {
      room.write("class/=a/" + Course.find(id).fileName(), Trees.solution(id) + MARKUP);
      room.write("class/jplag/" + Course.find(id).fileName(), Trees.solution(id) + MARKUP);
    }
    room.write("class/c/Mse.java", Course.find("mse").stub());

    assertThat(room.grade("--settings", "grading.json")).contains("2 pairs with similar files");
    List<String> rows = room.rows("similar.csv");
    assertThat(rows)
        .map(row -> StringUtils.substringBefore(row, ",published solution,"))
        .containsExactlyInAnyOrder("'=a", "jplag");
    assertThat(rows).allSatisfy(row -> assertThat(row).contains(IDS));
    String page = StringUtils.substringBetween(room.read("class.html"), "\"./similar/", "\"");
    assertThat(room.read("similar/" + page))
        .contains("<mark>return sum / data.rows()</mark>", "&lt;script&gt;")
        .doesNotContain("<script>");
    assertThat(room.read("jplag/base/Mse.java")).isEqualTo(Course.find("mse").stub());
    String[] folders = home.resolve("grade/jplag/submissions").toFile().list();
    assertThat(folders).hasSize(2);
    for (String folder : folders) {
      assertThat(room.read("jplag/submissions/" + folder + "/Mse.java"))
          .startsWith(Trees.solution("mse"));
      for (String file : List.of("feedback.md", "feedback.html", "grade.json")) {
        assertThat(room.read(folder + "/" + file)).doesNotContain("imilar", "published");
      }
    }

    Files.delete(home.resolve("grade/similar.csv"));
    room.grade("--settings", "grading.json");
    assertThat(room.rows("similar.csv")).isEqualTo(rows);

    FileUtils.deleteDirectory(home.resolve("class/=a").toFile());
    FileUtils.deleteDirectory(home.resolve("class/jplag").toFile());
    assertThat(room.grade("--settings", "grading.json")).doesNotContain("similar");
    assertThat(room.read("similar.csv")).isEqualTo("student,other,exercises,evidence\n");
    assertThat(home.resolve("grade/similar")).doesNotExist();
    assertThat(home.resolve("grade/jplag/submissions")).doesNotExist();
  }
}
