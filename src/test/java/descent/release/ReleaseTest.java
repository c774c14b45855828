package descent.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.Watching;
import descent.course.Course;
import descent.course.Folder;
import descent.io.Storage;
import descent.runner.Checker;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds today's tool to what the first release offered and stored. */
class ReleaseTest {
  /** Coverage is among these since the first release overstated it. */
  private static final String MAY_DIFFER = "message|output|digest|covered|gates_missed";

  @TempDir Path home;

  private static void expectPrinted(String now, String name) {
    Release.expectKept(
        JsonParser.parseString(now), Release.json(Release.FOLDER.resolve(name)), name, MAY_DIFFER);
  }

  @Test
  void the_released_solutions_still_compile_and_pass() {
    Folder solved = new Folder("solved", Release.FOLDER.resolve("solved"));
    JsonArray listed =
        Release.json(Release.FOLDER.resolve("printed/list.json"))
            .getAsJsonObject()
            .getAsJsonArray("exercises");
    try (Checker checker = new Checker()) {
      assertThat(listed)
          .hasSize(30)
          .map(entry -> Course.find(entry.getAsJsonObject().get("id").getAsString()))
          .allSatisfy(e -> assertThat(checker.check(e, solved, 1).failures()).isEmpty());
    }
  }

  @Test
  void every_signature_of_core_is_still_there() throws IOException {
    String released = Files.readString(Release.FOLDER.resolve("printed/core.txt"));
    for (String type : released.split("(?m)^}\n")) {
      Matcher name = Pattern.compile("descent\\.core\\.[\\w$]+").matcher(type);
      assertThat(name.find()).isTrue();
      StringWriter now = new StringWriter();
      ToolProvider.findFirst("javap")
          .orElseThrow()
          .run(
              new PrintWriter(now), new PrintWriter(now), "-cp", Jar.FILE.toString(), name.group());
      assertThat(now.toString().lines()).containsAll(type.lines().toList());
    }
  }

  @Proof
  @Test
  void every_command_and_flag_is_still_there() throws IOException {
    for (String line : Files.readAllLines(Release.FOLDER.resolve("printed/flags.txt"))) {
      String[] words = line.split(" ");
      assertThat(Jar.run(home, words[0], "--help").out().split("[^\\w-]+")).contains(words);
    }
  }

  @Test
  void a_workspace_is_upgraded_with_its_work_hints_and_backups() throws Exception {
    Release.copy(home, "workspace");
    Path work = home.resolve("workspace");
    Map<String, String> before = Trees.snapshot(work);
    assertThat(Jar.run(work, "init", ".").out())
        .contains("Kept your exercises/descent/optimizers/Adam.java")
        .doesNotContain("Mse.java", "kata.cmd");
    assertThat(work.resolve("kata.cmd")).hasSameBinaryContentAs(Path.of("kata.cmd"));
    before.keySet().removeIf(path -> path.matches("kata.cmd|tool/.*|.*Mse.java"));
    assertThat(Trees.snapshot(work)).containsAllEntriesOf(before).hasSizeGreaterThan(30);

    assertThat(Jar.run(work, "hint", "adam").out()).contains("Hint 3 of 3");
    expectPrinted(Jar.run(work, "list", "--json").out(), "printed/list.json");
    expectPrinted(
        Jar.run(work, "check", "rss", "adam", "--json", "--seed", "7").out(), "printed/check.json");
    try (Watching watch = new Watching(work, "watch", "adam", "--json", "--seed", "7")) {
      expectPrinted(watch.line(), "printed/watch.json");
    }
  }

  @Test
  void a_class_regrades_over_its_old_results_to_the_same_scores() throws IOException {
    Release.copy(home, "grading.json", "class", "results");
    Jar.Run run = Jar.run(home, "grade", "--class", "class", "--out", "results");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(home.resolve("results/canvas.csv"))
        .hasSameBinaryContentAs(Release.FOLDER.resolve("results/canvas.csv"));
    // The five lines of a file that earns nothing now count as uncovered: 28 of 33.
    assertThat(home.resolve("results/grades.csv"))
        .content(UTF_8)
        .isEqualTo(
            Storage.read(Release.FOLDER.resolve("results/grades.csv")).replace("100.0", "84.8"));
    for (String grade : List.of("results/partial/grade.json", "results/broken/grade.json")) {
      expectPrinted(Storage.read(home.resolve(grade)), grade);
    }
  }

  @Test
  void one_submission_gives_the_same_json() throws IOException {
    Release.copy(home, "grading.json", "class", "printed/gradescope.json");
    Jar.Run run =
        Jar.run(home, "grade", "class/partial", "--json", "--gradescope", "gradescope.json");
    expectPrinted(run.out(), "results/partial/grade.json");
    expectPrinted(Storage.read(home.resolve("gradescope.json")), "printed/gradescope.json");
  }

  @Test
  void the_grid_replaces_its_old_files_with_the_same_numbers() throws IOException {
    Release.copy(home, "grid");
    assertThat(Jar.run(home, "grid", "--rates", "0.1", "--batches", "32", "--steps", "3").status())
        .isZero();
    assertThat(home.resolve("grid/report.html")).content(UTF_8).contains("</html>");
    for (String table : List.of("grid/curves.csv", "grid/summary.csv")) {
      assertThat(cells(home.resolve(table))).isEqualTo(cells(Release.FOLDER.resolve(table)));
    }
  }

  /** Rounds to floats, as the last bits of Math.pow differ between processors. */
  private static List<String> cells(Path table) {
    return Arrays.stream(Storage.read(table).split("[,\n]"))
        .map(cell -> cell.matches("\\d\\.\\d+") ? Float.valueOf(cell).toString() : cell)
        .toList();
  }
}
