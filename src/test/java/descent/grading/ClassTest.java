package descent.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import descent.Jar;
import descent.Proof;
import descent.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Proof
class ClassTest {
  @TempDir static Path home;
  private static GeneratedClass students;
  private static Map<Path, String> before;
  private static Jar.Run run;

  @BeforeAll
  static void gradeTheClass() throws IOException {
    students = new GeneratedClass(Files.createDirectory(home.resolve("class")));
    before = snapshot();
    Files.writeString(home.resolve("grading.json"), "{\"credit\": \"checks\"}");
    run = grade("class", "out");
  }

  private static Jar.Run grade(String download, String out) {
    return Jar.run(home, "grade", "--class", download, "--out", out, "--exercises", "sgd,momentum");
  }

  private static Map<Path, String> snapshot() throws IOException {
    try (Stream<Path> files = Files.walk(home.resolve("class"))) {
      return files.collect(
          Collectors.toMap(
              file -> file, file -> file.toFile().length() + " " + file.toFile().lastModified()));
    }
  }

  private static List<String[]> rows(String file) {
    return new CsvParser(new CsvParserSettings()).parseAll(home.resolve(file).toFile(), UTF_8);
  }

  @Test
  void each_of_200_students_has_the_expected_score_out_of_the_same_maximum() throws IOException {
    assertThat(run.status()).as(run.err()).isZero();
    List<String[]> rows = rows("out/grades.csv");
    assertThat(rows.remove(0))
        .containsExactly("student", "score", "max_score", "coverage", "sgd", "momentum");
    assertThat(rows).hasSize(200).allMatch(row -> row[2].equals("15"));
    Map<String, Double> scores = new TreeMap<>();
    rows.forEach(row -> scores.put(row[0].replaceFirst("^'", ""), Double.valueOf(row[1])));
    assertThat(scores).containsExactlyInAnyOrderEntriesOf(students.expected);
    assertThat(snapshot()).isEqualTo(before);
  }

  @Test
  void what_could_not_be_graded_is_reported_for_that_student_alone() {
    List<String> reported = run.out().lines().filter(line -> line.startsWith("! ")).toList();
    assertThat(reported)
        .noneMatch(line -> line.contains("-student-"))
        .anyMatch(
            line -> line.matches("! endless-loop: momentum ended in a timeout.*--adjustments.*"));
    students.problems.forEach(
        (student, words) -> {
          assertThat(reported)
              .anyMatch(line -> line.startsWith("! " + student + ": ") && line.contains(words));
          assertThat(home.resolve("out/" + student + "/feedback.md"))
              .content(UTF_8)
              .contains(words);
        });
  }

  @Test
  void names_and_messages_stay_text() throws Exception {
    assertThat(rows("out/grades.csv")).anyMatch(row -> row[0].equals("'" + GeneratedClass.FORMULA));
    assertThat(rows("out/canvas.csv")).noneMatch(row -> row[0].startsWith("="));
    assertThat(home.resolve("out/class.html"))
        .content(UTF_8)
        .contains("&lt;img")
        .doesNotContain("<img");
    try (Stream<Path> files = Files.walk(home.resolve("out"), 2)) {
      for (Path feedback : files.filter(file -> file.endsWith("feedback.md")).toList()) {
        assertThat(Files.readAllLines(feedback))
            .noneMatch(line -> line.contains("<img") && !line.startsWith("    "));
      }
    }
    var xml =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(home.resolve("out/markup-message/junit.xml").toFile());
    assertThat(xml.getElementsByTagName("failure").item(0).getTextContent())
        .contains(GeneratedClass.MARKUP);
  }

  @Test
  void the_page_leads_with_the_commonest_mistake_and_canvas_gets_its_ids() throws IOException {
    String page = Files.readString(home.resolve("out/class.html"));
    assertThat(
            page.substring(page.indexOf("What they were told"))
                .lines()
                .skip(2)
                .findFirst()
                .orElseThrow())
        .contains("momentum", "never changes");
    assertThat(Files.readAllLines(home.resolve("out/canvas.csv")))
        .startsWith("Student,ID,Section,Descent")
        .contains("canvasone,101,,15", "canvastwo,102,,5");
  }

  @Test
  void a_second_run_redoes_only_what_is_unfinished() throws IOException {
    String grades = Files.readString(home.resolve("out/grades.csv"));
    FileTime finished = Files.getLastModifiedTime(home.resolve("out/endless-loop/grade.json"));
    Files.delete(home.resolve("out/mac/grade.json"));
    Files.writeString(home.resolve("out/stub/grade.json"), "{\"format\": 1, \"stud");
    grade("class", "out");
    assertThat(home.resolve("out/grades.csv")).content(UTF_8).isEqualTo(grades);
    assertThat(home.resolve("out/mac/grade.json")).exists();
    assertThat(Files.getLastModifiedTime(home.resolve("out/endless-loop/grade.json")))
        .isEqualTo(finished);
  }

  @Test
  void a_download_is_graded_still_zipped_and_regraded_when_it_changes() throws IOException {
    byte[] sgd = Trees.solution("sgd").getBytes(UTF_8);
    byte[] both =
        Zips.ofText(
            Map.of("Sgd.java", Trees.solution("sgd"), "Momentum.java", Trees.solution("momentum")));
    Files.write(
        home.resolve("one.zip"),
        Zips.of(Map.of("Élève_1_assignsubmission_file/Sgd.java", sgd, "b_2_3_w.zip", both)));
    grade("one.zip", "zipped");
    assertThat(rows("zipped/grades.csv"))
        .extracting(row -> row[0] + " " + row[1])
        .endsWith("b 15", "Élève 5");
    Files.write(home.resolve("one.zip"), Zips.of(Map.of("all/b/Sgd.java", sgd, "all/c.zip", both)));
    grade("one.zip", "zipped");
    assertThat(rows("zipped/grades.csv"))
        .extracting(row -> row[0] + " " + row[1])
        .endsWith("b 5", "c 15");
  }

  @Test
  void results_are_never_written_into_a_submission() {
    grade("class", "class/stub").expectRefusal("never modified");
  }
}
