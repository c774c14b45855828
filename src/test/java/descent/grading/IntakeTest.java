package descent.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.Trees;
import descent.course.Course;
import descent.grading.intake.Adjustment;
import descent.grading.intake.Download;
import descent.grading.intake.Enrolment;
import descent.grading.intake.Origin;
import descent.grading.intake.Register;
import descent.grading.intake.Roster;
import descent.grading.intake.Sheet;
import descent.grading.intake.Submission;
import descent.grading.intake.Upload;
import descent.io.BadInput;
import descent.io.Storage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class IntakeTest {
  private static final String CANVAS =
      "Student,ID,Section,HW (7)\nPoints Possible,,,10\n\"One, Zoë\",501,S,\n\"Two, Bo\",502,S,\n";

  @TempDir Path home;

  private Sheet sheet(byte[] content) throws IOException {
    return Sheet.read(Files.write(Files.createTempFile(home, "list", ".csv"), content));
  }

  private List<Enrolment> enrol(String roster, String adjustments, String... files)
      throws IOException {
    Stream.of(files)
        .forEach(file -> Storage.write(home.resolve("class/" + file), Trees.solution("sgd")));
    Roster list = roster.isEmpty() ? Roster.NONE : Roster.of(sheet(roster.getBytes(UTF_8)));
    try (Download download = new Download(home.resolve("class"), list, home.resolve("out"), true)) {
      return Register.of(
          download.uploads(), list, sheet(adjustments.getBytes(UTF_8)), Course.core());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "onez_501_9001_Sgd.java, onez, 501, false",
    "onez_LATE_501_9001_Sgd-7.java, onez, 501, true",
    "onez_501_9001_Sgd (1)-1.java, onez, 501, false",
    "onez_501_9001_Sgd-1-0b1e2f3a-1111-4222-8333-123456789abc.java, onez, 501, false",
    "team_1_501_9004_Sgd.java, team_1, 501, false",
    "team_1_LATE_501_9004_Sgd.java, team_1, 501, true",
    "LATE_anon_x7Kq2_9005_Sgd.java, anon_x7Kq2, x7Kq2, true",
    "Z One_12_assignsubmission_file/Sgd.java, Z One, 12, false",
    "Z One_12_assignsubmission_file_Sgd.java, Z One, 12, false",
    "Default group_assignsubmission_file/Sgd.java, Default group, '', false"
  })
  void every_name_in_a_download_is_read(String file, String student, String id, boolean late)
      throws IOException {
    Enrolment found = enrol("", "", file).get(0);
    assertThat(List.of(found.student(), found.id(), found.late()))
        .containsExactly(student, id, late);
    assertThat(Submission.open(found.upload(), Course.core()).sources()).containsOnlyKeys("sgd");
  }

  static Stream<byte[]> rostersAsSpreadsheetsSaveThem() {
    String semicolons = CANVAS.replaceAll(",(?! )", ";").replace("\"", "");
    return Stream.of(
        CANVAS.getBytes(UTF_8),
        ("\uFEFF" + CANVAS.replace("\n", "\r\n")).getBytes(UTF_8),
        semicolons.getBytes(UTF_8),
        ("\uFEFF" + semicolons.replace(';', '\t')).getBytes(StandardCharsets.UTF_16LE),
        ("Autumn term,,,\n\n" + CANVAS + ",,,\n\n").getBytes(UTF_8),
        CANVAS.replace("Student,ID,Section", "STUDENT, id ,section").getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("rostersAsSpreadsheetsSaveThem")
  void a_roster_reads_the_same_however_it_was_saved(byte[] content) throws IOException {
    Roster roster = Roster.of(sheet(content));
    assertThat(roster.kind()).isEqualTo(Origin.Kind.CANVAS);
    assertThat(roster.entries())
        .map(entry -> entry.name() + " " + entry.id())
        .containsExactly("One, Zoë 501", "Two, Bo 502");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Zoë One\nBo Two",
        "name\nZoë One\nBo Two\n",
        "Last name;First name\nOne;Zoë\nTwo;Bo",
        "One, Zoë\nTwo, Bo\n"
      })
  void everyone_on_a_plain_list_has_a_row(String list) throws IOException {
    assertThat(enrol(list, "", "zoe_one/Sgd.java"))
        .hasSize(2)
        .filteredOn(student -> !student.upload().isEmpty())
        .singleElement()
        .satisfies(student -> assertThat(student.entry().name()).contains("Zoë"));
  }

  @Test
  void no_match_is_guessed() throws IOException {
    List<Enrolment> students =
        enrol("name,id\nBo Two,1\nBo Two,2\nZoe One,3", "", "Bo Two/Sgd.java", "Zoey One/Sgd.java");
    assertThat(students)
        .hasSize(5)
        .filteredOn(student -> !student.upload().isEmpty())
        .allMatch(student -> student.entry() == null)
        .map(student -> student.notes().get(0))
        .satisfiesExactly(
            note -> assertThat(note).startsWith("Several students"),
            note -> assertThat(note).contains("matches nobody"));
  }

  @Test
  void all_that_is_wrong_with_the_adjustments_is_said_at_once() {
    String rows =
        "student,exercise,points,reason\n599,,1,x\n501,adamm,1,x\n501,,lots,x\n501,,1,\n501,,1,5,x";
    assertThatThrownBy(() -> enrol(CANVAS, rows, "onez_501_9001_Sgd.java"))
        .isInstanceOf(BadInput.class)
        .hasMessageContainingAll(
            "row 2: there is no student '599'",
            "Did you mean 'adam'?",
            "'lots'",
            "no reason",
            "row 6: it has more cells");
  }

  private Enrolment adjusted(String rows) throws IOException {
    String file = "student,exercise,points,reason\n" + rows.replace(";", ",why\n") + ",why";
    return enrol(CANVAS, file, "onez_501_9001_Sgd.java").get(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "501,adam,=8 | 8 |",
        "501,ADAM,'= 8.0 | 8 |",
        "501,adam,\"=\"\"=8\"\"\" | 8 |",
        "501,adam,Set 8 | 8 |",
        "501,adam,=8;501,adam,=8.0 | 8 |",
        "*,adam,1;501,adam,2 | 8 |",
        "*,adam,1;502,adam,2 | 6 |",
        "501,adam,=8;*,adam,1 | 8 | row 3 does not apply",
        "*,adam,=10;501,adam,=8 | 8 | row 2 does not apply",
        "*,adam,EX;501,adam,=8 | 8 | row 2 does not apply",
        "501,adam,-2;*,adam,=10 | 8 | is added to the score that row 3 sets",
        "501,adam,2;501,adam,EX | 5 | does not count",
        "501,adam,2;501,,excused | 5 | does not count",
        "*,adam,=10;501,adam,EX | 5 |"
      })
  void what_rows_make_of_5_points(String rows, double score, String note) throws IOException {
    Enrolment student = adjusted(rows);
    assertThat(Adjustment.applied(student.adjustments(), "adam", 5)).isEqualTo(score);
    assertThat(student.notes()).hasSize(note == null ? 0 : 1).allMatch(said -> said.contains(note));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "501,adam,=8;501,adam,=9 | row 3: it contradicts row 2",
        "*,,EX;*,,=9 | row 3: it contradicts row 2",
        "501,adam,=-1 | below 0",
        "501,adam,=8/10 | a score to set"
      })
  void rows_that_decide_no_one_score_are_refused(String rows, String words) {
    assertThatThrownBy(() -> adjusted(rows))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(words);
  }

  @ParameterizedTest
  @CsvSource({
    "Epoch.java, rename it to Epochs.java",
    "Momentum_final.java, rename it to Momentum.java",
    "Adam.java.txt, rename it to Adam.java",
    "report.pdf, It holds report.pdf"
  })
  void a_file_that_is_passed_over_is_named_with_what_to_do(String file, String words)
      throws IOException {
    Upload upload = enrol("", "", "zoe/" + file).get(0).upload();
    assertThat(Submission.open(upload, Course.core()).problems())
        .singleElement()
        .asString()
        .contains(words);
  }
}
