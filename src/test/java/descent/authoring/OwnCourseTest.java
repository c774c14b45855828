package descent.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.Watching;
import descent.course.Course;
import descent.io.Storage;
import descent.runner.Status;
import descent.worker.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An instructor's own exercises, from the jar alone. */
@Proof
class OwnCourseTest {
  private static final String COURSE =
      Path.of("src/test/resources/own-course").toAbsolutePath().toString();
  private static final String BODY =
      """
      double[] g = objective.gradient(theta);
      t++;
      for (int j = 0; j < g.length; j++) {
        u[j] = beta * u[j] > Math.abs(g[j]) ? beta * u[j] : Math.abs(g[j]);
        double step = t <= 20 ? Math.signum(g[j]) : g[j] / Math.max(u[j], floor);
        theta[j] = theta[j] * (1 - learningRate * weightDecay) - learningRate * step;
      }""";
  private static final String CHECKS =
      """
      package descent.extra;
      import net.jqwik.api.*;
      import net.jqwik.api.lifecycle.BeforeTry;
      import org.junit.jupiter.api.*;
      class HuberTest {
        %s
        double cost(double r) {
          var row = descent.core.Dataset.of(new double[][] {{1}}, new double[] {0});
          return new Huber().value(new double[] {r}, row);
        }
        @Test void far_out(%s) { Assertions.assertEquals(2.5, cost(r)); }
        @Property boolean set_up(@ForAll boolean left) { return cost(left ? -r : r) > 1; }
        @Property boolean either_way(@ForAll boolean left) { return cost(left ? -r : r) == 2.5; }
      }""";

  @TempDir Path home;

  private static String withBody(Path stub, String body) {
    return Storage.read(stub).replace("throw new UnsupportedOperationException(\"TODO\");", body);
  }

  @Test
  void both_kinds_are_handed_out_solved_and_graded() throws Exception {
    assertThat(Jar.run(home, "handout", "repo", "--course", COURSE, "--chapters", "extra").status())
        .isZero();
    Path repo = home.resolve("repo");
    Path tool = repo.resolve("tool/descent.jar");
    Path capped = repo.resolve("exercises/descent/extra/Capped.java");
    Path huber = capped.resolveSibling("Huber.java");
    assertThat(huber).content(UTF_8).contains("A row costs", "TODO").doesNotContain("secret");
    try (ZipFile jar = new ZipFile(tool.toFile())) {
      assertThat(new String(jar.getInputStream(jar.getEntry(Course.INDEX)).readAllBytes(), UTF_8))
          .contains("Huber")
          .doesNotContain("secret");
    }
    assertThat(student(repo, "./kata check huber").out()).contains("Solve these first: mse.");
    student(repo, "./kata solution capped --yes").expectRefusal("no solutions");
    assertThat(student(repo, "./kata rule capped").out()).contains("u ← max(βu, |g|)");

    Files.writeString(capped, withBody(capped, BODY));
    Trees.write(repo.resolve("exercises"), "mse", Trees.solution("mse"));
    String solution = Storage.read(Path.of(COURSE, "extra/huber/Huber.java"));
    Files.writeString(huber, solution.replace("- 0.5", "- 1"));
    assertThat(student(repo, "./kata check huber").out())
        .contains("2 of 3 checks pass", "expected: <2.5> but was: <2.0>");
    Files.writeString(huber, solution);
    assertThat(student(repo, "./kata list").out()).contains("3 of 3 solved");
    assertThat(student(repo, "./kata trace capped --weightDecay 0.5").out())
        .contains("λ = 0.5", "follows the rule");
    assertThat(student(repo, "mvn -B test").out())
        .contains("CappedTest", "HuberTest", "BUILD SUCCESS");
    try (Watching watch = new Watching(repo, "watch", "capped", "--json", "--course", COURSE)) {
      watch.expect("capped", Status.PASSED);
    }

    assertThat(Jar.run(home, "--course", COURSE, "grade", "repo", "--chapters", "extra").out())
        .contains("Score: 20 of 20", "Line coverage: 100.0%");
    Jar.run(home, "gradescope", "a.zip", "--course", COURSE, "--exercises", "capped,huber");
    student(
        home, "mkdir source && cd source && jar xf ../a.zip && mv ../repo/exercises ../submission");
    student(home, "AUTOGRADER=\"$PWD\" sh source/run_autograder");
    assertThat(home.resolve("results/results.json")).content(UTF_8).startsWith("{\"score\":20.0,");
  }

  /** The tool calls plain checks itself, and leaves any others to JUnit and jqwik. */
  @Test
  void checks_that_set_themselves_up_say_what_plain_ones_say() {
    String plain = verdictOnAWrongLoss("plain", "double r = 3;", "");
    assertThat(plain).contains("1 of 3 checks pass", "expected: <2.5> but was: <2.0>");
    String hooks = "double r; @BeforeEach @BeforeTry void start() { r = 3; }";
    assertThat(verdictOnAWrongLoss("hooks", hooks, "")).isEqualTo(plain);
    assertThat(verdictOnAWrongLoss("asks", "double r = 3;", "TestInfo info")).isEqualTo(plain);
  }

  private String verdictOnAWrongLoss(String name, String setUp, String parameter) {
    Path place = home.resolve(name);
    Path original = Path.of(COURSE, "extra/huber");
    Path copy = place.resolve("mine/extra/huber");
    String solution = Storage.read(original.resolve("Huber.java"));
    Storage.write(copy.resolve("Huber.java"), solution);
    Storage.write(copy.resolve("exercise.yaml"), "{title: Huber, class: Huber, lesson: A loss.}");
    Storage.write(copy.resolve("HuberTest.java"), CHECKS.formatted(setUp, parameter));
    Jar.run(place, "init", ".", "--course", "mine");
    Storage.write(
        place.resolve("exercises/descent/extra/Huber.java"), solution.replace("- 0.5", "- 1"));
    return Jar.run(place, "check", "huber", "--course", "mine", "--seed", "1").out();
  }

  @Test
  void wrong_answers_to_a_rule_are_rejected() throws Exception {
    Jar.run(home, "init", ".", "--course", COURSE);
    Path file = home.resolve("exercises/descent/extra/Capped.java");
    String right = withBody(file, BODY);
    String[][] slips = {
      {"learningRate * weightDecay", "learningRate * 0.01"},
      {"u[j], floor", "u[j], 1e-7"},
      {"Math.max(u[j], floor)", "u[j]"},
      {"beta * u[j] > Math.abs(g[j])", "false"},
      {"<= 20", "< 20"},
      {"<= 20", "> 0"},
      {"private final double[] u", "private static double[] u"}
    };
    try (Watching watch = new Watching(home, "watch", "capped", "--json", "--course", COURSE)) {
      watch.expect("capped", Status.TODO);
      for (String[] slip : slips) {
        assertThat(right).contains(slip[0]);
        Files.writeString(file, right.replace(slip[0], slip[1]));
        Verdict verdict = watch.expect("capped", Status.FAILED);
        if (slip == slips[0]) {
          assertThat(verdict.diagnosis().id()).isEqualTo("capped/weightDecay-hard-coded");
        }
      }
      Files.writeString(file, right);
      watch.expect("capped", Status.PASSED);
    }
  }

  @Test
  void a_chapter_may_have_hyphens_which_its_package_drops() {
    Jar.run(home, "new", "a-rule", "--course", "dashed", "--chapter", "week-two", "--rule");
    Jar.run(home, "new", "a-loss", "--course", "dashed", "--chapter", "week-two");
    String chapters = "week-two,more-optimizers";
    Jar.run(home, "handout", "week", "--course", "dashed", "--chapters", chapters);
    assertThat(home.resolve("week/exercises/descent/weektwo/ARule.java")).exists();
    assertThat(home.resolve("week/src/checks/java/descent/checks/weektwo/ARuleTest.java")).exists();
    assertThat(home.resolve("week/src/checks/java/descent/checks/moreoptimizers/RpropTest.java"))
        .exists();
    Jar.Run solved =
        Jar.run(home, "check", "a-rule", "a-loss", "--from", "solutions", "--course", "dashed");
    assertThat(solved.status()).as(solved.out()).isZero();
    Jar.run(home, "new", "b", "--course", "dashed", "--chapter", "co-re")
        .expectRefusal("has a package called core");
    Jar.run(home, "new", "b", "--course", "dashed", "--chapter", "d-o")
        .expectRefusal("Java keyword");
  }

  @Test
  void the_examples_that_new_writes_are_sound_until_a_check_is_weakened() throws IOException {
    Jar.run(home, "new", "my-rule", "--course", "mine", "--chapter", "extra", "--rule");
    Jar.run(home, "new", "my-loss", "--course", "mine", "--chapter", "losses");
    assertThat(home.resolve("mine/extra/my-rule").toFile().list()).containsExactly("exercise.yaml");
    Jar.Run sound = Jar.run(home, "new", "--check", "--course", "mine", "--course", COURSE);
    assertThat(sound.out()).contains("✓ my-rule", "✓ my-loss", "✓ capped", "✓ huber");
    assertThat(sound.status()).isZero();
    Storage.write(
        home.resolve("mine/losses/my-loss/mistakes.yaml"),
        "- {id: same, edit: {'r, 4': 'r, 4.0'}}");
    Jar.Run unsound = Jar.run(home, "new", "my-loss", "--check", "--course", "mine");
    assertThat(unsound.out()).contains("The mistake 'same' passes");
    assertThat(unsound.status()).isEqualTo(1);
    Jar.run(home, "new", "my-rule", "--course", "mine", "--chapter", "extra")
        .expectRefusal("already holds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "class: Capped; class: Adam; :3: the class Adam is already that of adam",
        "lesson:; needs: [capped] #; :4: these need each other in a circle",
        "lesson:; needs: [nothing] #; :4: there is no exercise 'nothing'"
      })
  void what_clashes_with_the_course_is_refused(String from, String to, String words) {
    String text = Storage.read(Path.of(COURSE, "extra/capped/exercise.yaml"));
    Storage.write(home.resolve("mine/extra/capped/exercise.yaml"), text.replace(from, to));
    Jar.run(home, "list", "--course", "mine").expectRefusal("exercise.yaml" + words);
  }

  private static Jar.Run student(Path folder, String command) {
    return Jar.run(new ProcessBuilder("sh", "-c", command).directory(folder.toFile()), "");
  }
}
