package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.course.Course;
import descent.course.Installer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A workspace made by the jar, away from the checkout. */
class StudentCommandsTest {
  @TempDir Path folder;
  private Path home;
  private Path rss;

  @BeforeEach
  void init() {
    assertThat(Jar.run(folder, "init", "my work").status()).isZero();
    home = folder.resolve("my work");
    rss = home.resolve("exercises/descent/losses/Rss.java");
  }

  @Test
  void hints_come_one_at_a_time_and_the_solution_only_when_asked_twice() throws IOException {
    assertThat(Jar.run(home, "hint").out())
        .contains("Hint 1 of 3 for rss")
        .doesNotContain("Hint 2");
    assertThat(Jar.run(home, "hint", "rss").out()).contains("Hint 2").doesNotContain("Hint 3");
    Jar.Run unanswered = Jar.run(home, "solution", "rss");
    assertThat(unanswered.err()).contains("[y/N]", "Not shown");
    assertThat(unanswered.out()).isEmpty();
    assertThat(Jar.run(Jar.command(home, "solution", "rss"), "y\n").out())
        .isEqualTo(Trees.solution("rss"));
    Files.writeString(rss, Trees.solution("rss"));
    assertThat(Jar.run(home, "solution", "rss").out()).isEqualTo(Trees.solution("rss"));
  }

  @Test
  void every_reset_keeps_its_own_backup() throws IOException {
    for (String work : List.of("first", "second")) {
      Files.writeString(rss, work);
      assertThat(Jar.run(home, "reset", "rss").out()).contains("backups");
    }
    assertThat(home.resolve(".descent/backups/Rss-1.java")).hasContent("first");
    assertThat(home.resolve(".descent/backups/Rss-2.java")).hasContent("second");
    assertThat(Files.readString(rss)).isEqualTo(Course.find("rss").stub());
  }

  @Test
  void init_again_removes_the_given_code_that_is_no_longer_shipped_unless_it_was_edited()
      throws IOException {
    String gone = "src/checks/java/descent/checks/support/Gone.java";
    String edited = "src/main/java/descent/rules/Edited.java";
    String exercise = "exercises/descent/extra/Mine.java";
    Installer.install(home, Map.of(gone, "old", edited, "old", exercise, "old"), new byte[] {1});
    Files.writeString(home.resolve(edited), "mine");
    assertThat(Jar.run(home, "init", ".").status()).isZero();
    assertThat(home.resolve(gone)).doesNotExist();
    assertThat(home.resolve(edited)).hasContent("mine");
    assertThat(home.resolve(exercise)).hasContent("old");
  }

  @Proof
  @Test
  void progress_follows_content_and_is_not_rechecked_while_that_stands() throws IOException {
    Files.writeString(rss, Trees.solution("rss"));
    assertThat(Jar.run(home, "list").out()).contains("✓ rss");
    // Only a list that trusts its record can repeat this forgery.
    Path record = home.resolve(".descent/progress.json");
    Files.writeString(
        record,
        Files.readString(record).replace("\"status\": \"passed\"", "\"status\": \"crashed\""));
    assertThat(Jar.run(home, "list").out()).contains("crashed");
    Files.writeString(rss, Trees.edited("rss", "residual * residual", "residual"));
    assertThat(Jar.run(home, "list").out()).contains("✗ rss", "failed 3/6");
    Files.writeString(record, "{\"format\": 1, \"resu");
    assertThat(Jar.run(home, "list").out()).contains("failed 3/6");
    Files.writeString(record, "{\"format\": 2}");
    Jar.run(home, "list").expectRefusal("newer Descent");
  }

  @Test
  void init_again_adds_and_updates_but_never_overwrites_an_edit() throws IOException {
    Map<String, String> older = Map.of("kata", "", "a.txt", "old", "b.txt", "old");
    Path other = folder.resolve("other");
    Installer.install(other, older, new byte[] {1});
    Files.writeString(other.resolve("b.txt"), "mine");
    Map<String, String> newer = Map.of("kata", "", "a.txt", "new", "b.txt", "new", "c.txt", "new");
    assertThat(Installer.install(other, newer, new byte[] {2}))
        .isEqualTo(new Installer.Changes(1, 1, List.of("b.txt")));
    assertThat(other.resolve("a.txt")).hasContent("new");
    assertThat(other.resolve("b.txt")).hasContent("mine");

    Files.writeString(rss, "mine");
    Files.delete(rss.resolveSibling("Mse.java"));
    assertThat(Jar.run(home, "init", ".").out())
        .contains("Added 1 ", "Kept your exercises/descent/losses/Rss.java");
    assertThat(rss).hasContent("mine");
  }

  @Proof
  @Test
  void the_launcher_and_maven_work_there_and_give_the_same_message() throws IOException {
    Trees.write(home.resolve("exercises"), "sgd", Trees.edited("sgd", "-=", "+="));
    Jar.Run kata = Jar.run(new ProcessBuilder(home.resolve("kata").toString(), "check", "sgd"), "");
    Jar.Run maven =
        Jar.run(
            new ProcessBuilder("mvn", "-B", "test", "-Dtest=SgdTest,GridTest")
                .directory(home.toFile()),
            "");
    assertThat(List.of(kata, maven))
        .allSatisfy(
            run -> assertThat(run.out()).contains("θ[0] departs at step 1. It started at 1."))
        .allMatch(run -> run.status() == 1);
    assertThat(maven.out())
        .contains("Solve these first: mse, mae")
        .doesNotContain("at org.junit", "at net.jqwik");
    assertThat(Jar.run(home, "grid", "--steps", "2").out()).contains("code in solutions");
  }
}
