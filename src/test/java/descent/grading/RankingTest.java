package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.Trees;
import descent.answers.Catalogue;
import descent.course.Course;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Proof
class RankingTest {
  @TempDir Path home;

  @Test
  void the_class_page_ranks_the_challenge_and_puts_a_pass_first() {
    Classroom room = new Classroom(home);
    // It has a fair pace, but misses every problem that has noise.
    room.write(
        "class/quick/Challenge.java",
        Catalogue.mistake("challenge", "noise-taken-for-curvature").source());
    room.write("class/best/Challenge.java", Trees.solution("challenge"));
    room.write("class/same/Challenge.java", Trees.solution("challenge"));
    room.write(
        "class/wasteful/Challenge.java",
        Trees.edited(
            "challenge",
            "g = g.add(y);",
            "g = g.add(y); for (int k = 0; k < 3; k++) { objective.value(theta); }"));
    room.write("class/absent/Challenge.java", Course.find("challenge").stub());
    room.grade("--exercises", "challenge", "--seed", "1");
    String table =
        StringUtils.substringBetween(room.read("class.html"), "places-challenge", "</table>");
    assertThat(
            StringUtils.substringAfter(table, "<tbody>")
                .replaceAll("<[^>]*>", " ")
                .replaceAll("\\d\\.\\d+", "")
                .strip()
                .split("\\s+"))
        .containsExactly(
            "1", "best", "yes", "1", "same", "yes", "3", "wasteful", "yes", "4", "quick", "no");
    assertThat(room.read("best/grade.json")).containsPattern("\"measured\": \\d\\.\\d");
    assertThat(room.read("absent/grade.json")).contains("\"measured\": null");
  }
}
