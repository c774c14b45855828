package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No command replaces a file that is not its own, or leaves one of its own in pieces. */
@DisabledOnOs(OS.WINDOWS)
class NothingLostTest {
  private static final String GRID = "grid --rates 0.1 --batches 32 --steps ";
  private static final String GRADE = "grade --exercises sgd ";

  @TempDir Path home;

  private Jar.Run run(String command) {
    return Jar.run(home, command.split(" "));
  }

  private void handIn(String... students) {
    for (String student : students) {
      Storage.write(home.resolve("class/" + student + "/Sgd.java"), Trees.solution("sgd"));
    }
  }

  private void expectRefusalAndNoChange(String command, String words) throws IOException {
    Map<String, String> before = Trees.snapshot(home);
    run(command).expectRefusal(words);
    assertThat(Trees.snapshot(home)).isEqualTo(before);
  }

  @Test
  void the_grid_never_replaces_its_input() throws IOException {
    StringBuilder table = new StringBuilder("x,y\n");
    IntStream.range(0, 50).forEach(i -> table.append(i + "," + i % 7 + "\n"));
    Storage.write(home.resolve("out/summary.csv"), table.toString());
    expectRefusalAndNoChange("grid --data out/summary.csv --target y --out out", "is the input");
  }

  @ParameterizedTest
  @CsvSource({
    "out/grades.csv, " + GRADE + "--class class --out out",
    "out/feedback.md, " + GRADE + "class/a --out out",
    "out/grade.json, " + GRADE + "class/a --out out",
    "mine.json, " + GRADE + "class/a --gradescope mine.json",
    "mine.zip, gradescope mine.zip",
    "work/tool/descent.jar, init work",
    "grid/report.html, grid"
  })
  void a_file_of_the_users_own_is_never_replaced(String file, String command) throws IOException {
    handIn("a");
    Storage.write(home.resolve(file), "mine");
    expectRefusalAndNoChange(command, "was not written by Descent");
  }

  @Proof
  @ParameterizedTest
  @ValueSource(
      strings = {
        "class/a --out class/a",
        "class/a --out link/a/results",
        "class/a --gradescope link/a/results.json",
        "--class class --out link",
        "--class link --out class/a",
        "--class class --out ."
      })
  void nothing_is_written_into_a_submission_under_any_name(String words) throws IOException {
    handIn("a", "class");
    Files.createSymbolicLink(home.resolve("link"), home.resolve("class"));
    expectRefusalAndNoChange(GRADE + words, "never modified");
  }

  @Test
  void a_full_disk_gets_one_line_and_leaves_the_old_files_whole() throws IOException {
    run(GRID + "3");
    Map<String, String> before = Trees.snapshot(home.resolve("grid"));
    ProcessBuilder limited = Jar.command(home, (GRID + "1000").split(" "));
    // A limit on the size of a file fails a write just as a full disk does.
    limited.command().addAll(0, List.of("sh", "-c", "ulimit -f 200; exec \"$@\"", "sh"));
    Jar.run(limited, "").expectRefusal("Cannot write grid/curves.csv", "free space");
    assertThat(Trees.snapshot(home.resolve("grid"))).isEqualTo(before);
  }

  @Test
  void a_regrade_leaves_results_that_match_the_class() throws IOException {
    handIn("misspelt", "noted", "target", "con", "garbled");
    run(GRADE + "--class class");
    Path out = home.resolve("grade");
    Files.move(home.resolve("class/misspelt"), home.resolve("class/renamed"));
    FileUtils.deleteDirectory(home.resolve("class/noted").toFile());
    Files.writeString(out.resolve("noted/feedback.md"), "my comments");
    Files.delete(out.resolve("target/feedback.md"));
    Files.write(out.resolve("garbled/grade.json"), new byte[] {'{', -1});

    Jar.Run again = run(GRADE + "--class class");
    assertThat(again.out()).contains("misspelt is no longer", "Graded 4", "The mean is 5 of 5");
    assertThat(again.err()).contains("garbled/grade.json was damaged");
    assertThat(out.resolve("misspelt")).doesNotExist();
    assertThat(out.resolve("noted").toFile().list())
        .containsOnly("feedback.md", ".descent-output.json");
    assertThat(out.resolve("target/feedback.md")).exists();
    assertThat(out.toFile().list()).contains("renamed").noneMatch(name -> name.startsWith("con"));
  }

  @Test
  void damaged_records_are_rebuilt() throws IOException {
    run("init .");
    Files.write(home.resolve("tool/installed.json"), new byte[] {-1, -2});
    assertThat(run("init .").err()).contains("installed.json was damaged");
    Storage.write(
        home.resolve(".descent/progress.json"),
        "{\"format\": 1, \"results\": {\"x\": null}, \"hints\": {\"sgd\": null}}");
    assertThat(run("hint sgd").out()).contains("Hint 1 of 3");
    Storage.write(home.resolve(".descent/cache/sgd.classes"), new byte[] {-1, '\n', -2});
    assertThat(run("trace sgd").out()).contains("follows the rule");
  }

  @Proof
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void a_killed_init_leaves_no_stray_file(boolean outright) throws Exception {
    Path work = Files.createDirectory(home.resolve("work"));
    Process init = Jar.command(home, "init", "work").start();
    while (init.isAlive() && work.toFile().list().length == 0) {
      Thread.sleep(1);
    }
    (outright ? init.destroyForcibly().toHandle() : init.toHandle()).destroy();
    init.waitFor();
    assertThat(work.resolve("tool/descent.jar"))
        .satisfiesAnyOf(
            jar -> assertThat(jar).doesNotExist(),
            jar -> assertThat(jar).hasSameBinaryContentAs(Jar.FILE));
    run("init work");
    run("init clean");
    assertThat(Trees.snapshot(work)).isEqualTo(Trees.snapshot(home.resolve("clean")));
  }
}
