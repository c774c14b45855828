package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Trees;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What goes to a gradebook is held against what is there. The homework is out of 100. */
class GradebookTest {
  private static final String WORKSHEET =
      "Identifier;Full name;Status;Grade;Maximum Grade;Grade can be changed;Last modified (grade)\n";

  @TempDir Path home;

  @BeforeEach
  void setTheHomework() {
    write(
        "grading.json",
        "{\"format\": 2, \"assignment\": \"Lab\", \"exercises\": [\"sgd\"], \"points\": {\"sgd\": 100}}");
  }

  private void write(String file, String text) {
    Storage.write(home.resolve(file), text);
  }

  private void handIn(String... files) {
    List.of(files).forEach(file -> write("class/" + file, Trees.solution("sgd")));
  }

  /** The students are A, B and so on, with the ids 1, 2 and so on. */
  private void export(String maximum, String... grades) {
    StringBuilder text = new StringBuilder("Student;ID;Section;Quiz (8);Lab (9)\n");
    text.append("  Points Possible;;;7;" + maximum + "\n");
    for (int k = 0; k < grades.length; k++) {
      text.append("%c;%d;S;3;%s\n".formatted('A' + k, k + 1, grades[k]));
    }
    write("roster.csv", text.toString());
  }

  private void adjust(String rows) {
    write("extra.csv", "student,exercise,points,reason\n" + rows);
  }

  private Jar.Run run(String... flags) {
    return Jar.run(
        home,
        ArrayUtils.addAll(
            new String[] {"grade", "--class", "class", "--roster", "roster.csv"}, flags));
  }

  private String grade(String... flags) {
    Jar.Run run = run(flags);
    assertThat(run.status()).as(run.err()).isZero();
    return run.out();
  }

  private List<String> rows(String file) throws IOException {
    return Files.readAllLines(home.resolve("grade/" + file)).stream().skip(1).toList();
  }

  @Test
  void canvas_gets_scaled_scores_and_keeps_what_it_has_until_asked() throws IOException {
    handIn("a_1_91_Sgd.java", "b_2_92_Sgd.java", "c_3_93_Sgd.java");
    export("4,00", "", "EX", "2,50", "ex", "B+", "N/A", "");
    assertThat(grade())
        .contains(
            "out of 100 scaled", "B: Canvas has EX", "C: Canvas already has 2,50", "such as 'B+'");
    assertThat(rows("canvas.csv")).containsExactly("Points Possible,,,4", "A,1,,4", "G,7,,0");
    assertThat(home.resolve("grade/class.html"))
        .content()
        .contains("Canvas has ex", "already has B+");

    assertThat(grade("--overwrite"))
        .contains("C: Canvas has 2,50, and canvas.csv replaces it with 4.");
    assertThat(rows("canvas.csv"))
        .containsExactly("Points Possible,,,4", "A,1,,4", "C,3,,4", "E,5,,0", "G,7,,0");
  }

  @Test
  void a_regrade_replaces_only_what_an_earlier_run_sent() throws IOException {
    handIn("a_1_91_Sgd.java", "b_2_92_Sgd.java", "c_3_93_Sgd.java", "d_4_94_Sgd.java");
    export("1,000.00", "", "", "1,000.00", "");
    assertThat(grade()).doesNotContain("out of date", "already has");
    adjust("A,,-10,Copied");
    assertThat(grade("--adjustments", "extra.csv")).contains("out of date", "export again");

    // Only the first run was imported. B was then changed by hand, and C was a person's all along.
    export("1,000.00", "1,000.00", "950.00", "1,000.00", "1,000.00");
    adjust("A,,-20,Copied\nC,,-20,Copied");
    Files.delete(home.resolve("class/d_4_94_Sgd.java"));
    assertThat(grade("--adjustments", "extra.csv"))
        .contains("A: Canvas has 1,000.00 from an earlier run", "D: An earlier run gave them 1000");
    assertThat(rows("canvas.csv")).containsExactly("Points Possible,,,1000", "A,1,,800");
  }

  @Test
  void without_its_record_a_folder_knows_what_it_sent_by_the_file_to_import() throws IOException {
    handIn("a_1_91_Sgd.java");
    export("100", "", "");
    grade();
    Files.delete(home.resolve("grade/.descent-sent.json"));
    export("2", "100.00", "1.00");
    grade();
    assertThat(rows("canvas.csv")).containsExactly("Points Possible,,,2", "A,1,,2");
  }

  @Test
  void a_column_that_gives_no_scale_is_reported() throws IOException {
    handIn("a_1_91_Sgd.java");
    export("0.00", "");
    assertThat(grade()).contains("no Points Possible above 0", "unscaled");
    assertThat(rows("canvas.csv")).containsExactly("Points Possible,,,0", "A,1,,100");
    write("roster.csv", "Student,ID,Section,Lab (8),Lab (9)\nPoints Possible,,,1,2\nA,1,S,EX,\n");
    assertThat(grade()).contains("more than one assignment called 'Lab'");
    assertThat(rows("canvas.csv")).isEmpty();
  }

  @Test
  void moodle_keeps_what_it_has_and_an_old_worksheet_is_noticed() throws IOException {
    handIn("A_1_assignsubmission_file/Sgd.java", "B_2_assignsubmission_file/Sgd.java");
    String others =
        """
        Participant 2;B;Draft (not submitted) - Assignment is overdue by: 1 day;7,50;20,00;Yes;-
        Participant 3;C;No submission;12,00;20,00;Yes;-
        Participant 4;D;No submission;;20,00;No;-
        """;
    write("roster.csv", WORKSHEET + "Participant 1;A;Submitted;;20,00;Yes;-\n" + others);
    assertThat(grade())
        .contains(
            "B: Moodle already has 7,50",
            "C: Moodle already has 12,00",
            "cannot be changed",
            "B: Moodle's status is 'Draft")
        .doesNotContain("out of date", "C: Moodle's status");
    assertThat(rows("moodle.csv")).containsExactly("Participant 1,A,Submitted,20,\"20,00\",Yes,-");

    adjust("A,,-50,Copied");
    assertThat(grade("--adjustments", "extra.csv"))
        .containsPattern("! .*out of date.*Download it again.*tick \"Allow updating records");
    write("roster.csv", WORKSHEET + "Participant 1;A;Submitted;20,00;20,00;Yes;-\n" + others);
    grade();
    assertThat(rows("moodle.csv")).containsExactly("Participant 1,A,Submitted,10,\"20,00\",Yes,-");
  }

  @Test
  void adjustments_that_look_like_slips_are_listed_or_refused() throws IOException {
    handIn("A/Sgd.java");
    write("roster.csv", "name,id\nA,1\nB,2\nC,3\nD,4\nE,5");
    adjust(
        "A,sgd,5,Neat\nB,,400,By email\nC,,10,Oral\n3,,10.0,oral.\nD,,-15,Late\nE,,2,One\nE,,2,Two");
    assertThat(grade("--adjustments", "extra.csv"))
        .contains(
            "A: Adjusting by 5 takes sgd to 105 of 100, which is above the maximum",
            "B: Adjusting by 400 takes the total to 400 of 100",
            "C: extra.csv, row 5 repeats an earlier row",
            "D: Adjusting by -15 takes the total to -15 of 100, which counts as 0",
            "E: extra.csv, row 8 gives the same points")
        .doesNotContain("C: Adjusting");
    List<String> scores = rows("canvas.csv");
    assertThat(scores).containsExactly("A,,,105", "B,,,400", "C,,,10", "D,,,0", "E,,,4");

    for (String nothing : List.of("", "\uFEFF\r\n,,,\r\n")) {
      write("extra.csv", nothing);
      run("--adjustments", "extra.csv").expectRefusal("extra.csv is empty");
    }
    assertThat(rows("canvas.csv")).isEqualTo(scores);
    adjust("");
    assertThat(grade("--adjustments", "extra.csv")).contains("had more adjustments: 7");
  }
}
