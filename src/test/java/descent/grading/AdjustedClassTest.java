package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Trees;
import descent.course.Course;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One class with each kind of adjustment and of absence. Each exercise is worth 10. */
class AdjustedClassTest {
  @TempDir static Path home;
  private static Classroom room;
  private static String printed;

  @BeforeAll
  static void gradeTheClass() throws IOException {
    room = new Classroom(home);
    room.write(
        "grading.json",
        """
        {"format": 2, "assignment": "Lab", "exercises": ["rss", "sgd"], "points": {"rss": 10, "sgd": 10},
         "pass_mark": 60, "line_coverage": 90, "due": "2027-03-01T17:00:00+01:00", "late_penalty_per_day": 10}
        """);
    room.write(
        "roster.csv",
        """
        Student,ID,Section,Lab (9),submitted,due
        Points Possible,,,100,,
        Empty,1,S,,2027-03-05 12:00,
        Excused,2,S,,,
        Graded,3,S,70,,
        Half,4,S,,2027-03-01 12:00,
        Late,5,S,,2027-03-05 12:00,2027-03-03
        Misnamed,6,S,,2027-03-01 12:00,
        Oral,7,S,,,
        Set,8,S,,2027-03-05 12:00,
        Stubs,9,S,,,
        Waived,10,S,,2027-03-05 12:00,
        """);
    room.write(
        "extra.csv",
        """
        student,exercise,points,reason
        Excused,,EX,In hospital
        Graded,,ex,Left
        Half,RSS,Ex,Joined late
        Late,rss,'=8,Shown in person
        Oral,,=12,Oral exam
        Set,,"=15,5",Agreed
        Waived,,Waive,Bus strike
        """);
    for (String student : List.of("Half", "Late", "Set", "Waived")) {
      room.write("class/" + student + "/Sgd.java", Trees.solution("sgd"));
    }
    room.write("class/Misnamed/Sgd.java.txt", Trees.solution("sgd"));
    room.write("class/Stubs/Sgd.java", Course.find("sgd").stub());
    Files.createDirectories(home.resolve("class/Empty/src"));
    room.write("class/Empty/.DS_Store", "");
    printed = room.grade("--roster", "roster.csv", "--adjustments", "extra.csv");
  }

  @Test
  void each_has_a_score_out_of_their_own_maximum() {
    assertThat(room.rows("grades.csv"))
        .map(row -> row.replaceFirst("((?:[^,]*,){3})[^,]*,", "$1"))
        .containsExactly(
            "Empty,0,20,0,0",
            "Excused,EX,0,EX,EX",
            "Graded,EX,0,EX,EX",
            "Half,10,10,EX,10",
            "Late,14.4,20,8,10",
            "Misnamed,0,20,0,0",
            "Oral,12,20,0,0",
            "Set,15.5,20,0,10",
            "Stubs,0,20,0,0",
            "Waived,10,20,0,10");
  }

  @Test
  void canvas_gets_shares_and_excusals_and_keeps_a_persons_grade() {
    assertThat(room.rows("canvas.csv"))
        .contains("Excused,2,,EX", "Half,4,,100", "Late,5,,72", "Oral,7,,60")
        .noneMatch(row -> row.startsWith("Graded"));
    assertThat(printed).contains("Graded: They are excused, but Canvas already has 70");
  }

  @Test
  void what_is_excused_or_empty_is_in_no_mean_and_misses_no_gate() {
    // (20 + 14.4 + 0 + 15.5 + 0 + 10) / 6, and for rss (8 + 0 + 0 + 0 + 0) / 5.
    assertThat(printed).contains("The mean is 9.98 of 20").doesNotContain("Half:", "Excused:");
    assertThat(room.read("class.html")).contains("1.6 of 10", "2 who handed nothing in");
    assertThat(room.read("Half/feedback.md")).contains("Line coverage 100.0%");
  }

  @Test
  void the_feedback_shows_the_arithmetic_and_speaks_to_the_student() {
    assertThat(room.read("Late/feedback.html"))
        .contains("−3.6", "20% of that, for 2 days late at 10% a day", "5 Mar 2027 at 12:00 +01:00")
        .contains("+8", "Set to 8 by your instructor: Shown in person");
    assertThat(room.read("Waived/feedback.html")).contains("waived by your instructor: Bus strike");
    assertThat(room.read("Half/feedback.html")).contains("the maximum is 10", "Joined late");
    assertThat(room.read("Excused/feedback.md"))
        .contains("In hospital")
        .doesNotContain("Nothing was handed in", "missing", "pass mark");
    assertThat(room.read("Oral/feedback.md"))
        .contains("12 of 20", "Nothing was handed in")
        .doesNotContain("score is 0", "download");
    assertThat(room.read("Stubs/feedback.md")).contains("still the stub");
  }

  @Test
  void the_instructor_is_told_each_cause_and_nothing_that_is_settled() {
    assertThat(printed)
        .contains(
            "Late: It was 2 days late, which costs 3.6 points",
            "Oral: Nothing was handed in. The score of 12 comes from adjustments",
            "Empty: No exercise file was found, as the folder or zip is empty",
            "Stubs: No exercise is begun",
            "Misnamed: Sgd.java.txt was not graded",
            "Misnamed: There is no file for rss",
            "graded as on time: Stubs.")
        .doesNotContain("Waived: It was", "Set: It was", "Empty: It was");
  }

  @Test
  void moodle_gets_a_blank_for_an_excusal(@TempDir Path other) {
    Classroom moodle = new Classroom(other);
    moodle.write("grading.json", "{\"exercises\": [\"rss\", \"sgd\"]}");
    moodle.write("class/notes.txt", "");
    moodle.write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 1,A,,,50\nParticipant 2,B,,,50");
    moodle.write("extra.csv", "student,exercise,points,reason\n*,rss,EX,x\nA,sgd,EX,x\nB,sgd,=4,x");
    assertThat(moodle.grade("--roster", "sheet.csv", "--adjustments", "extra.csv"))
        .contains("A: They are excused", "leaves their grade blank");
    assertThat(moodle.rows("moodle.csv"))
        .containsExactly("Participant 1,A,,,50", "Participant 2,B,,40,50");
  }
}
