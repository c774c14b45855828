package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.grading.intake.Lateness;
import descent.grading.intake.Roster;
import descent.grading.intake.Sheet;
import descent.io.Storage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work is on time only where that is clear. Otherwise it is late, or listed. */
class LatenessTest {
  @TempDir Path home;

  private static String verdict(Lateness lateness) {
    return lateness.late() ? "late" : lateness.doubt().isPresent() ? "listed" : "on time";
  }

  private static String verdict(List<String> header, List<String> row) {
    return verdict(
        Roster.of(new Sheet("roster", List.of(header, row))).entries().get(0).lateness());
  }

  @ParameterizedTest
  @CsvSource({
    "late, 2 days, late",
    "Late?, YES, late",
    "late, 1 day 3 hours late, late",
    "Days late, 0.5, late",
    "Lateness (H:M:S), 00:12:40, late",
    "Lateness (H:M:S), 00:00:00, on time",
    "late, '', on time",
    "late, No, on time",
    "late, 0 days, on time",
    "late, ?, listed",
    "late, -1, listed",
    "late, has an extension, listed",
    "Lab 2 - Lateness (H:M:S), 26:00:00, listed",
    "status, Late, listed",
    "latest, yes, on time"
  })
  void a_rosters_cell(String heading, String cell, String expected) {
    assertThat(verdict(List.of("name", heading), List.of("Ana", cell))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "Submitted for grading - Graded, on time",
    "Submitted for grading - Extension granted until: 3 May 2027, on time",
    "Submitted for grading - 5 mins late - Extension granted until: 3 May 2027, late",
    "Zur Bewertung abgegeben - 2 Tage zu spät, late",
    "Draft (not submitted) - Assignment is overdue, listed",
    "Entwurf (nicht abgegeben), listed",
    "No submission, listed",
    "Ingestuurd om te beoordelen - 2 dagen te laat, listed"
  })
  void moodles_status(String status, String expected) {
    assertThat(
            verdict(
                List.of("Identifier", "Full name", "Status", "Grade", "Maximum Grade"),
                List.of("Participant 1", "Ana", status, "", "10")))
        .isEqualTo(expected);
  }

  private void writeMetadata(String handedIn, String ownDueDate) {
    Storage.write(
        home.resolve("submission_metadata.json"),
        """
        {"created_at": "%s", "assignment": {"due_date": "2027-03-01T23:00:00.000000-08:00"},
         "users": [{"name": "Ana", "assignment": %s}]}
        """
            .formatted(
                handedIn, ownDueDate == null ? null : "{\"due_date\": \"" + ownDueDate + "\"}"));
  }

  @ParameterizedTest
  @CsvSource({
    "2027-03-02T06:59:00.5Z, , on time",
    "2027-03-01T23:05:00.123456-08:00, , late",
    "2027-03-02T12:00:00-08:00, 2027-03-04T23:00:00-08:00, on time",
    "2027-03-05T12:00:00-08:00, 2027-03-04T23:00:00-08:00, late",
    "yesterday, , listed"
  })
  void gradescopes_metadata(String handedIn, String ownDueDate, String expected) {
    writeMetadata(handedIn, ownDueDate);
    assertThat(verdict(Lateness.inGradescope(home.resolve("submission")))).isEqualTo(expected);
  }

  private void handIn(String folder) {
    Storage.write(
        home.resolve("grading.json"),
        "{\"format\": 2, \"exercises\": [\"sgd\"], \"late_penalty\": 20}");
    Storage.write(home.resolve(folder + "/Sgd.java"), Trees.solution("sgd"));
  }

  @Test
  void the_autograder_takes_the_penalty_and_says_so() {
    handIn("submission");
    writeMetadata("2027-03-03T10:00:00-08:00", null);
    Jar.run(home, "grade", "submission", "--gradescope", "results.json");
    JsonObject results =
        JsonParser.parseString(Storage.read(home.resolve("results.json"))).getAsJsonObject();
    assertThat(results.get("score").getAsDouble()).isEqualTo(4);
    assertThat(results.get("output").getAsString()).contains("4 of 5", "It was late");
  }

  @Proof
  @Test
  void gradescopes_export_takes_lateness_from_its_table_of_grades() {
    handIn("export/submission_71");
    Storage.write(home.resolve("export/submission_metadata.yml"), "submission_71: {}");
    assertThat(Jar.run(home, "grade", "--class", "export").out()).contains("may count as on time");
    Storage.write(
        home.resolve("scores.csv"),
        "Name,Submission ID,Lateness (H:M:S)\nAna,71,01:00:00\nBo,71,01:00:00\nCy,,\n");
    assertThat(Jar.run(home, "grade", "--class", "export", "--roster", "scores.csv").out())
        .doesNotContain("may count as on time");
    assertThat(home.resolve("grade/grades.csv")).content().contains("Ana,4,5", "Bo,4,5", "Cy,0,5");
  }

  @Test
  void gradescopes_export_has_the_times() {
    handIn("export/submission_71");
    Storage.write(
        home.resolve("grading.json"),
        "{\"exercises\": [\"sgd\"], \"due\": \"2027-03-01T23:00-08:00\", \"late_penalty_per_day\": 20}");
    Storage.write(
        home.resolve("export/submission_metadata.yml"),
        """
        ---
        submission_71:
          :created_at: 2027-03-03 07:30:00.123456000 Z
          :history:
          - :id: 70
            :created_at: 2027-02-01 07:30:00.000000000 Z
        """);
    assertThat(Jar.run(home, "grade", "--class", "export").out()).doesNotContain("on time");
    assertThat(home.resolve("grade/grades.csv")).content().contains("submission_71,3,5");
  }
}
