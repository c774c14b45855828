package descent.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.Watching;
import descent.course.Course;
import descent.course.Folder;
import descent.course.Installer;
import descent.io.Storage;
import descent.worker.Checker;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds today's tool to what each release offered and stored. */
class ReleaseTest {
  /** Sentences, and coverage, which the first release overstated. */
  private static final String MAY_DIFFER =
      "message|output|reason|notes|problems|digest|covered|gates_missed";

  @TempDir Path home;

  private static void expectPrinted(Release release, String now, String name) {
    Release.expectKept(
        JsonParser.parseString(now), Release.json(release.file(name)), name, MAY_DIFFER);
  }

  @ParameterizedTest
  @EnumSource
  void the_released_solutions_still_compile_and_pass(Release release) {
    Folder solved = new Folder("solved", release.file("solved"));

    try (Checker checker = new Checker()) {
      assertThat(release.ids())
          .hasSize(release.exercises)
          .map(Course::find)
          .allSatisfy(e -> assertThat(checker.checkBriefly(e, solved, 1).failures()).isEmpty());
    }
  }

  @ParameterizedTest
  @CsvSource({"FIRST, core.txt", "SECOND, core.txt", "SECOND, support.txt"})
  void every_signature_is_still_there(Release release, String list) throws IOException {
    String released = Files.readString(release.file("printed/" + list));
    for (String type : released.split("(?m)^}\n")) {
      Matcher name = Pattern.compile("descent\\.[\\w.$]+").matcher(type);
      assertThat(name.find()).isTrue();
      StringWriter now = new StringWriter();
      ToolProvider.findFirst("javap")
          .orElseThrow()
          .run(
              new PrintWriter(now),
              new PrintWriter(now),
              "-protected",
              "-cp",
              Jar.FILE.toString(),
              name.group());
      assertThat(now.toString().lines()).containsAll(type.lines().toList());
    }
  }

  @Proof
  @ParameterizedTest
  @EnumSource
  void every_command_and_flag_is_still_there(Release release) throws IOException {
    for (String line : Files.readAllLines(release.file("printed/flags.txt"))) {
      String[] words = line.split(" ");
      assertThat(Jar.run(home, words[0], "--help").out().split("[^\\w-]+")).contains(words);
    }
  }

  @ParameterizedTest
  @EnumSource
  void a_workspace_is_upgraded_with_its_work_hints_and_backups(Release release) throws Exception {
    release.copy(home, "workspace");
    Path work = home.resolve("workspace");
    Map<String, String> before = Trees.snapshot(work);
    assertThat(Jar.run(work, "init", ".").out())
        .contains("Kept your exercises/descent/optimizers/Adam.java")
        .doesNotContain("Mse.java", "kata.cmd");
    assertThat(work.resolve("kata.cmd")).hasSameBinaryContentAs(Path.of("kata.cmd"));
    before.keySet().removeIf(path -> path.matches("kata.cmd|tool/.*|.*Mse.java"));
    assertThat(Trees.snapshot(work)).containsAllEntriesOf(before).hasSizeGreaterThan(30);

    assertThat(Jar.run(work, "hint", "adam").out()).contains("Hint 3 of 3");
    // A new exercise may stand anywhere among those that were released.
    JsonObject listed = Jar.run(work, "list", "--json").json();
    List<String> released = release.ids();
    listed
        .getAsJsonArray("exercises")
        .asList()
        .removeIf(entry -> !released.contains(Release.idOf(entry)));
    expectPrinted(release, listed.toString(), "printed/list.json");
    expectPrinted(
        release,
        Jar.run(work, "check", "rss", "adam", "--json", "--seed", "7").out(),
        "printed/check.json");
    try (Watching watch = new Watching(work, "watch", "adam", "--json", "--seed", "7")) {
      expectPrinted(release, watch.line(), "printed/watch.json");
    }
  }

  @Proof
  @Test
  void a_handout_gains_an_assignment_and_keeps_its_work_and_private_exercises() throws IOException {
    Release release = Release.SECOND;
    release.copy(home, "handout");
    Path handout = home.resolve("handout");
    Map<String, String> before = Trees.snapshot(handout);
    // The old jar is too large to keep. Of all that it held, only its index is ever read.
    try (FileSystem jar =
        FileSystems.newFileSystem(handout.resolve(Installer.JAR), Map.of("create", true))) {
      Files.createFile(Files.createDirectories(jar.getPath("descent/cli")).resolve("Kata.class"));
      Files.createDirectories(jar.getPath("course"));
      Files.copy(release.file("handout-index.json"), jar.getPath(Course.INDEX));
    }
    assertThat(Jar.run(home, "handout", "handout", "--exercises", "mse").out())
        .contains("Kept your README.md", "Kept your exercises/descent/extra/MyRule.java");
    before.keySet().removeIf(path -> path.matches("grading.json|tool/.*|.*/(Rss|Sgd|Adam).java"));
    assertThat(Trees.snapshot(handout)).containsAllEntriesOf(before);

    assertThat(asStudent(handout, "hint", "my-loss").out()).contains("Hint 2 of 2");
    Files.copy(
        release.file("class/1001/MyLoss.java"),
        handout.resolve("exercises/descent/extra/MyLoss.java"),
        StandardCopyOption.REPLACE_EXISTING);
    Jar.Run graded =
        asStudent(handout, "grade", ".", "--json", "--settings", "assignments/homework-2.json");
    assertThat(graded.json().get("score").getAsDouble()).isEqualTo(20);
    assertThat(graded.json().get("max_score").getAsDouble()).isEqualTo(40);
  }

  private static Jar.Run asStudent(Path handout, String... args) {
    List<String> command = new ArrayList<>(List.of(Jar.JAVA, "-jar", Installer.JAR));
    command.addAll(List.of(args));
    return Jar.run(new ProcessBuilder(command).directory(handout.toFile()), "");
  }

  @Test
  void a_private_course_is_still_proved() throws IOException {
    Release.SECOND.copy(home, "course");
    Jar.Run run = Jar.run(home, "new", "--check", "--course", "course");
    assertThat(run.out()).contains("my-rule", "all 10 checks", "my-loss", "all 3 checks");
    assertThat(run.status()).as(run.out() + run.err()).isZero();
  }

  @Proof
  @Test
  void a_class_regrades_with_its_remembered_roster_and_adjustments() throws IOException {
    Release release = Release.SECOND;
    release.copy(home, "grading.json", "course", "class", "results");
    Jar.Run run =
        Jar.run(home, "grade", "--class", "class", "--out", "results", "--course", "course");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.out() + run.err()).contains("roster.csv", "adjustments.csv");
    for (String table : List.of("results/grades.csv", "results/canvas.csv")) {
      assertThat(home.resolve(table)).hasSameBinaryContentAs(release.file(table));
    }
    for (String student : List.of("On time", "Late", "Absent")) {
      String grade = "results/" + student + "/grade.json";
      expectPrinted(release, Storage.read(home.resolve(grade)), grade);
    }
  }

  @Test
  void a_log_is_given_the_same_name_and_settings() {
    Release release = Release.SECOND;
    JsonObject then = Release.json(release.file("printed/identify.json")).getAsJsonObject();
    // The log is PyTorch's. Keras's form, five times further off, was wrongly said to fit as well.
    then.getAsJsonArray("matches").remove(1);
    Release.expectKept(
        Jar.run(home, "identify", release.file("log.csv").toString(), "--json").json(),
        then,
        "identify",
        "error|notes|libraries");
  }

  @Test
  void a_class_regrades_over_its_old_results_to_the_same_scores() throws IOException {
    Release release = Release.FIRST;
    release.copy(home, "grading.json", "class", "results");
    Jar.Run run = Jar.run(home, "grade", "--class", "class", "--out", "results");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(home.resolve("results/canvas.csv"))
        .hasSameBinaryContentAs(release.file("results/canvas.csv"));
    // The five lines of a file that earns nothing now count as uncovered: 28 of 33.
    assertThat(home.resolve("results/grades.csv"))
        .content(UTF_8)
        .isEqualTo(Storage.read(release.file("results/grades.csv")).replace("100.0", "84.8"));
    for (String grade : List.of("results/partial/grade.json", "results/broken/grade.json")) {
      expectPrinted(release, Storage.read(home.resolve(grade)), grade);
    }
  }

  @Proof
  @ParameterizedTest
  @CsvSource({
    "FIRST, partial, ~ partial: adam went from 8.57 of 20 to 0 of 20. The file changed: there is none now.",
    "SECOND, 1002, ~ Late: adam went from 9.14 of 20 to 2 of 20. The file changed: there is none now."
  })
  void a_regrade_of_old_results_lists_only_what_changed(Release release, String work, String line)
      throws IOException {
    release.copy(home, "grading.json", "class", "results");
    List<String> args = new ArrayList<>(List.of("grade", "--class", "class", "--out", "results"));
    if (release != Release.FIRST) {
      release.copy(home, "course");
      args.addAll(List.of("--course", "course"));
    }
    Files.delete(home.resolve("class/" + work + "/Adam.java"));
    assertThat(
            Jar.run(home, args.toArray(String[]::new))
                .out()
                .lines()
                .filter(each -> each.startsWith("~")))
        .satisfiesExactly(
            exercise -> assertThat(exercise).startsWith(line),
            total -> assertThat(total).endsWith("It follows from adam."));
  }

  @ParameterizedTest
  @CsvSource({
    "FIRST, class/partial, results/partial/grade.json",
    "SECOND, class/1002, printed/grade.json"
  })
  void one_submission_gives_the_same_json(Release release, String work, String grade)
      throws IOException {
    release.copy(home, "grading.json", "class", "printed/gradescope.json");
    List<String> args =
        new ArrayList<>(List.of("grade", work, "--json", "--gradescope", "gradescope.json"));
    if (release != Release.FIRST) {
      release.copy(home, "course");
      args.addAll(List.of("--course", "course"));
    }
    expectPrinted(release, Jar.run(home, args.toArray(String[]::new)).out(), grade);
    expectPrinted(
        release, Storage.read(home.resolve("gradescope.json")), "printed/gradescope.json");
  }

  @ParameterizedTest
  @EnumSource
  void the_grid_replaces_its_old_files_with_the_same_numbers(Release release) throws IOException {
    release.copy(home, "grid");
    assertThat(Jar.run(home, "grid", "--rates", "0.1", "--batches", "32", "--steps", "3").status())
        .isZero();
    assertThat(home.resolve("grid/report.html")).content(UTF_8).contains("</html>");
    for (String table : List.of("grid/curves.csv", "grid/summary.csv")) {
      assertThat(rows(home.resolve(table)))
          .zipSatisfy(rows(release.file(table)), (now, then) -> assertThat(now).startsWith(then));
    }
  }

  /** Rounds to floats, as the last bits of Math.pow differ between processors. */
  private static List<String[]> rows(Path table) {
    return Storage.read(table)
        .lines()
        .map(
            line ->
                Arrays.stream(line.split(",", -1))
                    .map(cell -> cell.matches("\\d\\.\\d+") ? Float.valueOf(cell).toString() : cell)
                    .toArray(String[]::new))
        .toList();
  }
}
