package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.grading.marks.Grade;
import descent.grading.marks.History;
import descent.grading.marks.Regrade;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RegradeTest {
  private static final String SETTINGS =
      "{\"exercises\": [\"sgd\"], \"credit\": \"all-or-nothing\", \"late_penalty\": 20%s}";
  private static final String IDLE = Trees.withBody("sgd", "");

  @TempDir Path home;

  @Proof
  @Test
  void each_change_is_listed_with_its_cause_and_outlasts_later_runs() {
    Classroom room = new Classroom(home);
    room.write("grading.json", SETTINGS.formatted(""));
    room.write("class/Ana/Sgd.java", IDLE);
    room.write("class/2/Sgd.java", Trees.solution("sgd"));
    room.write("class/Cy/Sgd.java", Trees.solution("sgd"));
    assertThat(room.grade()).doesNotContain("~", "changes.csv");

    room.write("class/Ana/Sgd.java", Trees.solution("sgd"));
    room.write("roster.csv", "name,id,late\nAna,1,\nBo,2,yes\nCy,3,");
    room.write("extra.csv", "student,exercise,points,reason\nCy,sgd,=3,Copied");
    String record = room.read(".descent-class.json");
    String[] changes = {
      "~ Ana: sgd went from 0 of 5 to 5 of 5. The file changed. It now passes.",
      "~ Ana: total went from 0 of 5 to 5 of 5. It follows from sgd.",
      "~ Bo: total went from 5 of 5 to 4 of 5. Its lateness changed",
      "~ Cy: sgd went from 5 of 5 to 3 of 5. A new adjustment: set to 3 (Copied)."
    };
    String[] flags = {"--roster", "roster.csv", "--adjustments", "extra.csv"};
    assertThat(room.grade(flags)).contains(changes);
    // As if that run had been killed after its last student.
    room.write("grade/.descent-class.json", record);
    assertThat(room.grade(flags)).contains(changes);
    assertThat(room.grade()).contains("No score has changed in this run").doesNotContain("~");

    room.write("grading.json", SETTINGS.formatted(", \"points\": {\"sgd\": 10}"));
    assertThat(room.grade())
        .contains("~ Bo: sgd went from 5 of 5 to 10 of 10. The settings changed its points.\n")
        .contains("~ Bo: total went from 4 of 5 to 8 of 10. It follows from sgd.\n")
        .doesNotContain("The file changed");
    assertThat(room.rows("changes.csv"))
        .hasSize(11)
        .anyMatch(row -> row.startsWith("Ana,sgd,0,5,The file changed."));
    assertThat(room.read("class.html")).contains("set to 3 (Copied)", "changed its points");
  }

  /** Returns the grade as if a version with another digest had given it full marks. */
  private Grade judgedBefore(Grade grade, String basis) {
    Path file = home.resolve("before.json");
    Storage.write(
        file,
        grade.toJson().replace("\"score\": 0.0", "\"score\": 5.0").replace(basis, basis + "0"));
    return Grade.read(file).orElseThrow();
  }

  @Test
  void with_no_other_cause_it_is_the_tool_and_the_new_reasons_follow() throws IOException {
    Grade now = Graded.in(home, SETTINGS.formatted(""), Map.of("sgd", IDLE));
    Grade before = judgedBefore(now, now.basis().tool());
    assertThat(new Regrade(before, now).changes().get(0).why())
        .startsWith("The file is the same, but Descent now judges it differently. −5: ")
        .endsWith("checks do not pass.");
    // Without its name, the basis is not read: that is a grade of an earlier release.
    assertThat(new Regrade(judgedBefore(now, "\"basis"), now).changes().get(0).why())
        .contains("judges it differently, unless the file changed", "−5");
    // A run that was killed between the history and the grade is not counted twice.
    assertThat(History.NONE.after(before, now, 1).after(before, now, 2).regrades()).hasSize(1);

    Trees.write(home.resolve("work"), "sgd", Trees.solution("sgd"));
    assertThat(Jar.run(home, "grade", "work", "--out", "out").out())
        .contains("~ sgd went from 0 of 5 to 5 of 5. The file changed.");
  }
}
