package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.course.Workspace;
import descent.grading.intake.Lateness;
import descent.grading.intake.Roster;
import descent.grading.intake.Sheet;
import descent.grading.marks.Scheme;
import descent.grading.marks.Settings;
import descent.grading.marks.Timing;
import descent.io.Storage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What late work loses, in percent, and whether it is listed. 1 March 2027 is a Monday. */
class DaysLateTest {
  private static final String DUE = "'due': '2027-03-01T17:00:00-05:00'";
  private static final String DAILY =
      DUE + ", 'grace_minutes': 15, 'late_penalty_per_day': 10, 'late_penalty': 25";

  @TempDir Path home;

  private Settings settings(String keys) {
    Storage.write(home.resolve(Settings.FILE), ("{" + keys + "}").replace('\'', '"'));
    return Settings.load(new Workspace(home), null);
  }

  private void expect(String keys, Lateness lateness, double percent, String doubt) {
    Timing timing = new Timing(settings(keys).late(), lateness);
    assertThat(timing.delay().map(delay -> delay.percent()).orElse(0.0)).isEqualTo(percent);
    if (doubt == null) {
      assertThat(timing.doubt()).isEmpty();
    } else {
      assertThat(timing.doubt()).get().asString().contains(doubt);
    }
  }

  private static Lateness first(List<List<String>> rows) {
    return Roster.of(new Sheet("roster", rows)).entries().get(0).lateness();
  }

  private static Lateness row(String submitted, String due, String late) {
    return first(
        List.of(List.of("Name", "Submitted", "DUE", "late?"), List.of("Ana", submitted, due, late))
            .stream()
            .map(cells -> late.isEmpty() ? cells.subList(0, 3) : cells)
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2027-03-01T17:15:00-05:00      | ''                | 0   |
          2027-03-01T17:15:01-05:00      | ''                | 10  |
          2027-03-01T22:10:00.5Z         | ''                | 0   |
          2027-03-02 17:15               | ''                | 10  |
          2027-03-02 17:16               | ''                | 20  |
          2027-03-02 14:16:00 -0800      | ''                | 20  |
          2027/3/2 5:16 PM               | ''                | 20  |
          02.03.2027 17:16               | ''                | 20  |
          2-Mar-27 12:05 am              | ''                | 10  |
          3/13/27 9:00                   | ''                | 100 |
          3/3/2027 9am                   | ''                | 20  |
          1/2/2027 9:00                  | ''                | 0   |
          3/2/2027 9:00                  | ''                | 0   | 2027-02-03 or 2027-03-02
          2027-02-28                     | ''                | 0   |
          2027-03-02                     | ''                | 0   | no time of day
          2027-02-30 10:00               | ''                | 0   | cannot be read
          2027-03-02 10:00 PST           | ''                | 0   | cannot be read
          46448.5                        | ''                | 0   | cannot be read
          2027-03-04 23:59               | 2027-03-04        | 0   |
          2027-03-05 00:30               | 2027-03-04        | 10  |
          2027-03-05 12:00               | 2027-03-04T09:00Z | 20  |
          2027-03-05 12:00               | 4/3/2027          | 0   | ambiguous
          14/3/2027 12:00                | 12/3/2027         | 20  |
          2027-03-05 12:00               | next week         | 0   | cannot be read
          2027-03-01 12:00               | next week         | 0   |
          2027-03-01 12:00               | 2026-03-04        | 0   | before the class
          """)
  void a_rosters_times(String submitted, String due, double percent, String doubt) {
    expect(DAILY, row(submitted, due, ""), percent, doubt);
  }

  @Test
  void one_date_settles_the_order_of_day_and_month_for_its_column() {
    List<List<String>> rows =
        List.of(
            List.of("name", "submitted"),
            List.of("Ana", "3/2/2027 9:00"),
            List.of("Bo", "2/27/2027 9:00"));
    expect(DAILY, first(rows), 10, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          yes              | ''               | ''         | 25 |
          2 days           | ''               | ''         | 20 |
          24:16:00         | ''               | ''         | 20 |
          00:12:40         | ''               | ''         | 0  |
          yes              | ''               | 2027-03-04 | 25 | nothing says when the work came in
          yes              | 2027-03-03 12:00 | 2027-03-04 | 0  |
          yes              | 2027-03-01 12:00 | ''         | 0  | the times say otherwise
          no               | 2027-03-02 12:00 | ''         | 10 | its offset
          """)
  void a_flag_beside_the_times(
      String late, String submitted, String due, double percent, String doubt) {
    expect(DAILY, row(submitted, due, late), percent, doubt);
  }

  @Test
  void each_penalty_alone() {
    expect(DUE + ", 'late_penalty': 25", row("2027-03-09 12:00", "", ""), 25, null);
    expect(DUE + ", 'late_penalty_per_day': 10", row("", "", "yes"), 0, null);
    expect("'late_penalty_per_day': 10", row("2027-03-09 12:00", "", ""), 0, "Set \"due\"");
    expect("'late_penalty_per_day': 10", row("2027-03-09 12:00", "2027-03-07", ""), 20, null);
  }

  @Test
  void a_named_zone_follows_summer_time() {
    String keys = "'late_penalty_per_day': 10, 'due': '2027-03-01T17:00-05:00%s'";
    Lateness lateness = row("2027-03-20T04:30:00Z", "2027-03-19", "");
    expect(keys.formatted("[America/New_York]"), lateness, 10, null);
    expect(keys.formatted(""), lateness, 0, null);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Last modified (submission) | Submitted for grading | Monday, 1 March 2027, 12:30 PM | 0
          Last modified (submission) | Submitted for grading - 5 mins late | Monday, 1 March 2027, 5:05 PM | 0
          Last modified (submission) | Submitted for grading - 1 day 7 hours late | Wednesday, March 3, 2027, 12:00 AM | 20
          Last modified (submission) | Submitted for grading - Extension granted until: Friday, 5 March 2027, 5:00 PM | Friday, 5 March 2027, 4:00 PM | 0
          Last modified (submission) | Submitted for grading - 2 hours late - Extension granted until: Friday, 5 March 2027, 5:00 PM | Friday, 5 March 2027, 7:00 PM | 10
          Last modified (submission) | Submitted for grading - 2 hours late | - | 25
          Zuletzt geändert (Abgabe) | Zur Bewertung abgegeben - 2 Tage zu spät | Mittwoch, 3. März 2027, 18:00 | 30
          Dernière modification (travail remis) | Remis pour évaluation - En retard de 1 jour | mardi 2 mars 2027, 18:00 | 20
          Última modificación (entrega) | Enviado para calificar - 1 hora después | lunes, 1 de marzo de 2027, 18:00 | 10
          """)
  void moodles_worksheet(String heading, String status, String time, double percent) {
    List<List<String>> rows =
        List.of(
            List.of("Identifier", "Full name", "Status", "Grade", "Maximum Grade", heading),
            List.of("Participant 1", "Ana", status, "", "10", time));
    expect(DAILY, first(rows), percent, null);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 2027-03-01T14:00:00.000000-08:00, 30",
    "'', 2027-03-03T14:00:00.000000-08:00, 10",
    "2027-03-02T22:00Z, 2027-03-01T14:00:00.000000-08:00, 20",
    "2027-03-02T22:00Z, 2027-03-05T14:00:00.000000-08:00, 0"
  })
  void gradescope_gives_the_time_the_extension_and_if_need_be_the_due_date(
      String due, String own, double percent) {
    Storage.write(
        home.resolve("submission_metadata.json"),
        """
        {"created_at": "2027-03-03T14:22:32.365935-08:00",
         "assignment": {"due_date": "2027-03-01T14:00:00.000000-08:00"},
         "users": [{"assignment": {"due_date": "%s"}}]}
        """
            .formatted(own));
    String keys = "'late_penalty_per_day': 10" + (due.isEmpty() ? "" : ", 'due': '" + due + "'");
    expect(keys, Lateness.inGradescope(home.resolve("submission")), percent, null);
  }

  @Test
  void settings_without_the_new_keys_keep_their_meaning_and_their_text() {
    String old = "'format': 2, 'late_penalty': 25";
    expect(old, row("2027-03-09 12:00", "2027-03-01", ""), 0, "no \"due\"");
    expect(old, row("", "", "3 days"), 25, null);
    assertThat(settings(old).toJson()).doesNotContain("due", "grace", "per_day");
    assertThat(settings("'pass_mark': 50").credit()).isEqualTo(Scheme.CHECKS);
  }

  @Test
  void a_handout_carries_the_policy() {
    Settings settings = settings(DAILY);
    Storage.write(home.resolve("handed.json"), settings.forStudents());
    assertThat(Settings.load(new Workspace(home), home.resolve("handed.json")).late())
        .isEqualTo(settings.late());
    assertThat(settings.forStudents()).contains("\"format\": 2", "2027-03-01T17:00:00-05:00");
  }
}
