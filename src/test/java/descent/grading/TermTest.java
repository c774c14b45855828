package descent.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.grading.intake.Sheet;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Two homeworks, from the download to the gradebook. One student is absent, one late, one resubmits
 * and one is adjusted.
 */
@Proof
class TermTest {
  /** It has one slip, so it earns 7.5 of 10. */
  private static final String SLIP = Trees.edited("adam", " / (1 - Math.pow(beta2, t))", "");

  @TempDir Path home;

  @BeforeEach
  void setTheHomeworks() throws IOException {
    String settings =
        "{\"format\": 2, \"assignment\": \"%s\", \"exercises\": [\"%s\"], \"late_penalty\": 20, \"hints\": %d, \"seed\": 86420}";
    Files.writeString(home.resolve("hw1.json"), settings.formatted("Homework 1", "sgd", 3));
    Files.writeString(home.resolve("hw2.json"), settings.formatted("Homework 2", "adam", 1));
  }

  private Jar.Run grade(String homework, Map<String, String> download, String... flags)
      throws IOException {
    Files.write(home.resolve("download.zip"), Zips.ofText(download));
    Jar.Run run =
        Jar.run(
            home,
            ArrayUtils.addAll(
                new String[] {
                  "grade",
                  "--class",
                  "download.zip",
                  "--settings",
                  homework + ".json",
                  "--out",
                  homework
                },
                flags));
    assertThat(run.status()).as(run.err()).isZero();
    return run;
  }

  private Map<String, String> replies(String homework) throws IOException {
    Map<String, String> files = new TreeMap<>();
    try (ZipFile zip = new ZipFile(home.resolve(homework + "/feedback.zip").toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    }
    return files;
  }

  @Test
  void a_term_in_canvas() throws IOException {
    Files.writeString(
        home.resolve("roster.csv"),
        """
        Student,ID,SIS Login ID,Section,Homework 1 (71),Homework 2 (72),Current Score
            Points Possible,,,,5.00,10.00,(read only)
        "Absent, A",1,a,S1,,,
        "Late, L",2,l,S1,,,
        "Again, R",3,r,S1,,,
        "Adjusted, J",4,j,S1,,,
        "Student, Test",9,t,S1,,,
        """);
    Files.writeString(
        home.resolve("extra.csv"),
        "student,exercise,points,reason\n4,adam,1,Explained in person\nJ Adjusted,,-0.5,No name");
    String sgd = Trees.solution("sgd");
    grade(
        "hw1",
        Map.of("latel_LATE_2_901_Sgd.java", sgd, "againr_3_902_Sgd (1)-1.java", sgd),
        "--roster",
        "roster.csv");
    assertThat(Files.readAllLines(home.resolve("hw1/canvas.csv")))
        .containsExactly(
            "Student,ID,Section,Homework 1 (71)",
            "Points Possible,,,5",
            "\"Absent, A\",1,,0",
            "\"Adjusted, J\",4,,0",
            "\"Again, R\",3,,5",
            "\"Late, L\",2,,4");

    Map<String, String> second =
        new HashMap<>(
            Map.of(
                "latel_LATE_2_911_Adam.java",
                SLIP,
                "adjustedj_4_913_Adam.java",
                SLIP,
                "againr_3_912_Adam.java",
                SLIP));
    grade("hw2", second, "--roster", "roster.csv", "--adjustments", "extra.csv");
    assertThat(Files.readAllLines(home.resolve("hw2/canvas.csv"))).contains("\"Again, R\",3,,7.5");

    second.remove("againr_3_912_Adam.java");
    second.put("againr_3_920_Adam-1.java", Trees.solution("adam"));
    grade("hw2", second, "--seed", "5");
    assertThat(Files.readAllLines(home.resolve("hw2/canvas.csv")))
        .containsExactly(
            "Student,ID,Section,Homework 2 (72)",
            "Points Possible,,,10",
            "\"Absent, A\",1,,0",
            "\"Adjusted, J\",4,,8",
            "\"Again, R\",3,,10",
            "\"Late, L\",2,,6");
    Map<String, String> replies = replies("hw2");
    assertThat(replies)
        .containsOnlyKeys(
            "adjustedj_4_913_feedback.md", "againr_3_920_feedback.md", "latel_2_911_feedback.md");
    assertThat(replies.get("adjustedj_4_913_feedback.md"))
        .contains("Explained in person", "No name");
    assertThat(replies.get("latel_2_911_feedback.md"))
        .contains("−2.5", "−1.5", "Late penalty", "20% of that");
  }

  @Test
  void a_term_in_moodle() throws IOException {
    String worksheet =
        """
        \uFEFFIdentifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)","Feedback comments"
        "Participant 11","A Absent","No submission",,100.00,Yes,-,
        "Participant 12","L Late","Submitted for grading - 2 hours late",,100.00,Yes,-,
        "Participant 13","R Again","Submitted for grading",,100.00,Yes,-,
        "Participant 14","J Adjusted","Submitted for grading",,100.00,Yes,-,
        """;
    Files.writeString(home.resolve("sheet.csv"), worksheet);
    Files.writeString(
        home.resolve("extra.csv"),
        "student;exercise;points;reason\r\nJ Adjusted;;0,5;Found a typo\r\n");
    String sgd = Trees.solution("sgd");
    grade(
        "hw1",
        Map.of(
            "L Late_12_assignsubmission_file/Sgd.java",
            sgd,
            "R Again_13_assignsubmission_file_Sgd.java",
            sgd),
        "--roster",
        "sheet.csv");
    assertThat(moodleGrades("hw1")).containsExactly("11 0", "14 0", "12 80", "13 100");

    Map<String, String> second = new HashMap<>();
    Stream.of("L Late_12", "R Again_13", "J Adjusted_14")
        .forEach(who -> second.put(who + "_assignsubmission_file/Adam.java", SLIP));
    grade("hw2", second, "--roster", "sheet.csv", "--adjustments", "extra.csv");
    second.put("R Again_13_assignsubmission_file/Adam.java", Trees.solution("adam"));
    assertThat(grade("hw2", second).out()).contains("A Absent: Nothing was handed in", "scaled");
    assertThat(moodleGrades("hw2")).containsExactly("11 0", "14 80", "12 60", "13 100");
    assertThat(replies("hw2"))
        .hasSize(3)
        .extractingByKey("J Adjusted_14_assignsubmission_file_feedback.html")
        .asString()
        .contains("Found a typo");
  }

  private List<String> moodleGrades(String homework) throws IOException {
    List<List<String>> rows = Sheet.read(home.resolve(homework + "/moodle.csv")).rows();
    assertThat(rows.get(0))
        .isEqualTo(Sheet.read(home.resolve("sheet.csv")).rows().get(0))
        .startsWith("Identifier");
    return rows.stream()
        .skip(1)
        .map(row -> row.get(0).replace("Participant ", "") + " " + row.get(3))
        .toList();
  }

  @Test
  void both_homeworks_live_in_one_handout_which_has_no_seed() throws IOException {
    Path repo = home.resolve("repo");
    Jar.run(home, "handout", "repo", "--settings", "hw1.json");
    Trees.write(repo.resolve("exercises"), "sgd", Trees.solution("sgd"));
    Jar.run(home, "handout", "repo", "--settings", "hw2.json");
    assertThat(kata(repo, "check", "sgd").status()).isZero();
    assertThat(kata(repo, "grade", ".", "--settings", "assignments/homework-1.json").out())
        .contains("Score: 5 of 5");
    assertThat(kata(repo, "grade", ".").out()).contains("Score: 0 of 10");
    kata(repo, "hint", "adam");
    assertThat(kata(repo, "hint", "adam").out()).contains("Hint 1 of 1").doesNotContain("Hint 2");
    assertThat(kata(repo, "hint", "sgd").out()).contains("Hint 1 of 3");
    try (Stream<Path> files = Files.walk(repo)) {
      assertThat(
              files.filter(
                  file -> file.toString().matches(".*(grading|homework-.)\\.json|.*\\.(md|yml)")))
          .hasSizeGreaterThan(5)
          .noneMatch(file -> Storage.read(file).contains("86420"));
    }
  }

  private static Jar.Run kata(Path repo, String... words) {
    return Jar.run(
        new ProcessBuilder(ArrayUtils.addFirst(words, "./kata")).directory(repo.toFile()), "");
  }
}
