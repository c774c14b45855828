package descent.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.answers.Catalogue;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Installer;
import descent.grading.marks.Settings;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

class HandoutTest {
  @TempDir Path home;

  @Proof
  @Test
  void a_student_solves_an_exercise_and_the_workflows_own_commands_grade_it() throws IOException {
    Files.writeString(home.resolve("grading.json"), "{\"pass_mark\": 90}");
    assertThat(Jar.run(home, "handout", "repo", "--chapters", "batching,sgd").status()).isZero();
    Path repo = home.resolve("repo");
    expectNoSolutionIn(repo);
    assertThat(Jar.run(new ProcessBuilder(repo.resolve("kata").toString(), "list"), "").out())
        .contains("0 of 5 solved");
    shell(repo, "./kata solution sgd --yes").expectRefusal("no solutions");

    Trees.write(repo.resolve("exercises"), "sgd", Trees.solution("sgd"));
    Trees.write(
        repo.resolve("exercises"),
        "full-batch",
        Catalogue.mistake("full-batch", "counted-from-one").source());
    assertThat(shell(repo, "mvn -B test -Dtest=SgdTest").out()).contains("BUILD SUCCESS");

    List<Jar.Run> steps = githubSteps(repo);
    assertThat(steps)
        .extracting(Jar.Run::status)
        .as("the pass mark fails the first step")
        .containsExactly(1, 0);
    assertThat(steps.get(0).out())
        .contains("::error file=exercises/descent/batching/FullBatch.java,line=1,");
    assertThat(repo.resolve("summary.md"))
        .content(UTF_8)
        .containsIgnoringWhitespaces("5 of 35", "Line coverage", "Rows are numbered from 0");

    JsonObject gitlab = yaml(repo.resolve(".gitlab-ci.yml")).getAsJsonObject("grade");
    Jar.Run script = shell(repo, "rm -r grade; " + gitlab.get("script").getAsString());
    assertThat(script.out()).containsPattern(gitlab.get("coverage").getAsString().replace("/", ""));
    JsonObject reports = gitlab.getAsJsonObject("artifacts").getAsJsonObject("reports");
    assertThat(repo.resolve(reports.get("junit").getAsString()))
        .content(UTF_8)
        .contains("<failure");
    assertThat(repo.resolve(reports.getAsJsonObject("coverage_report").get("path").getAsString()))
        .exists();
  }

  private void unpackAutograder(String exercises) throws IOException {
    assertThat(
            Jar.run(
                    home,
                    "gradescope",
                    "autograder.zip",
                    "--exercises",
                    exercises,
                    "--seed",
                    "86420")
                .status())
        .isZero();
    Path source = Files.createDirectory(home.resolve("source"));
    try (FileSystem zip =
        FileSystems.newFileSystem(
            home.resolve("autograder.zip"), Map.of("enablePosixFileAttributes", true))) {
      for (String name : List.of("setup.sh", "run_autograder", "descent.jar", "grading.json")) {
        Files.copy(zip.getPath(name), source.resolve(name));
        Files.setPosixFilePermissions(
            source.resolve(name), Files.getPosixFilePermissions(zip.getPath(name)));
      }
    }
  }

  @Proof
  @Test
  void gradescope_gets_the_results_so_far_when_its_time_runs_out() throws IOException {
    unpackAutograder("optimizers");
    Storage.write(home.resolve("submission/Sgd.java"), Trees.solution("sgd"));
    // Each of these uses up five seconds.
    for (Exercise exercise : Settings.select(List.of("optimizers")).subList(1, 7)) {
      Trees.write(
          home.resolve("submission"),
          exercise.id(),
          Trees.withBody(exercise.id(), "while (true) {}"));
    }
    assertThat(shell(home, "SECONDS_ALLOWED=20 AUTOGRADER=\"$PWD\" source/run_autograder").status())
        .isZero();
    assertThat(home.resolve("results/results.json"))
        .content(UTF_8)
        .startsWith("{\"score\":5.0,")
        .contains("The time ran out")
        .doesNotContain("86420");
  }

  @Test
  void the_autograder_runs_in_a_copy_of_gradescopes_layout() throws IOException {
    unpackAutograder("sgd,adam,test-descent");
    Storage.write(home.resolve("submission/Sgd.java"), Trees.solution("sgd"));
    Storage.write(home.resolve("submission/DescentSuite.java"), Trees.solution("test-descent"));
    assertThat(shell(home, "AUTOGRADER=\"$PWD\" source/run_autograder").status()).isZero();
    JsonObject results =
        JsonParser.parseString(Files.readString(home.resolve("results/results.json")))
            .getAsJsonObject();
    assertThat(results.get("score").getAsDouble()).isEqualTo(15);
    assertThat(results.toString()).doesNotContain("86420");
    assertThat(results.get("tests").toString())
        .contains(
            "\"name\":\"adam\",\"number\":\"2\",\"score\":0.0,\"max_score\":10.0,\"status\":\"failed\"");
  }

  @Proof
  @Test
  void the_workflow_is_red_on_a_missed_gate_and_green_once_the_test_is_added() throws IOException {
    Files.writeString(
        home.resolve("grading.json"),
        "{\"exercises\": [\"test-branches\"], \"branch_coverage\": 100}");
    assertThat(Jar.run(home, "handout", "repo").status()).isZero();
    Path repo = home.resolve("repo");
    expectNoSolutionIn(repo);

    String noFloor =
        Trees.edited("test-branches", "@Test\n  void the_last_cut", "void the_last_cut");
    Trees.write(repo.resolve("exercises"), "test-branches", noFloor);
    assertThat(githubSteps(repo).get(0).status()).isEqualTo(1);
    assertThat(repo.resolve("summary.md"))
        .content(UTF_8)
        .contains("below the gate", "rate = floor;", "5 of 6");
    assertThat(shell(repo, "mvn -B test").out())
        .contains("BUILD FAILURE", "rate = floor;", "5 of 6");

    Trees.write(repo.resolve("exercises"), "test-branches", Trees.solution("test-branches"));
    assertThat(githubSteps(repo)).extracting(Jar.Run::status).containsExactly(0, 0);
    Storage.write(
        repo.resolve("src/test/java/MyProperties.java"),
        "class MyProperties { @net.jqwik.api.Property boolean mine() { return true; } }");
    assertThat(shell(repo, "mvn -B test").out()).contains("BUILD SUCCESS", "Tests run: 4,");
  }

  private static List<Jar.Run> githubSteps(Path repo) throws IOException {
    JsonObject job =
        yaml(repo.resolve(".github/workflows/grade.yml"))
            .getAsJsonObject("jobs")
            .getAsJsonObject("grade");
    return job.getAsJsonArray("steps").asList().stream()
        .map(step -> step.getAsJsonObject().get("run"))
        .filter(Objects::nonNull)
        .map(command -> shell(repo, command.getAsString()))
        .toList();
  }

  private static void expectNoSolutionIn(Path repo) throws IOException {
    // Only a solution has its rule beside its statement.
    String giveaway = "// θ ←";
    assertThat(Trees.solution("sgd")).contains(giveaway);
    try (Stream<Path> files = Files.walk(repo);
        ZipFile jar = new ZipFile(repo.resolve(Installer.JAR).toFile())) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        assertThat(file).content(UTF_8).doesNotContain(giveaway);
      }
      for (ZipEntry entry : Collections.list(jar.entries())) {
        assertThat(Course.chapters())
            .map(Exercise::packageOf)
            .noneMatch(chapter -> entry.getName().startsWith("descent/" + chapter + "/"));
        assertThat(new String(jar.getInputStream(entry).readAllBytes(), UTF_8).contains(giveaway))
            .as(entry.getName())
            .isFalse();
      }
    }
  }

  private static JsonObject yaml(Path file) throws IOException {
    return new Gson().toJsonTree(new Yaml().load(Files.readString(file))).getAsJsonObject();
  }

  private static Jar.Run shell(Path folder, String command) {
    ProcessBuilder shell = new ProcessBuilder("sh", "-e", "-c", command).directory(folder.toFile());
    shell.environment().put("GITHUB_STEP_SUMMARY", folder.resolve("summary.md").toString());
    return Jar.run(shell, "");
  }
}
