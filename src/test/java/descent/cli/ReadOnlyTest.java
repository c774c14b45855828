package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.Watching;
import descent.io.Storage;
import descent.runner.Status;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A workspace in which nothing can be saved. A file in the way stops even root. */
class ReadOnlyTest {
  private static final String NOT_SAVED = "Your progress was not saved";

  @TempDir Path home;

  @BeforeEach
  void solveOne() {
    Trees.writeStubs(home);
    Trees.write(home.resolve("exercises"), "sgd", Trees.solution("sgd"));
  }

  @ParameterizedTest
  @ValueSource(strings = {".descent", ".descent/progress.json/kept"})
  void check_gives_its_verdict_and_says_so_once(String inTheWay) {
    Storage.write(home.resolve(inTheWay), "mine");
    Jar.Run run = Jar.run(home, "check", "sgd", "rss", "--json");
    assertThat(run.json().getAsJsonArray("exercises"))
        .map(verdict -> verdict.getAsJsonObject().get("status").getAsString())
        .containsExactly("passed", "todo");
    assertThat(run.err().lines()).singleElement().asString().startsWith(NOT_SAVED);
    assertThat(run.status()).isOne();
    assertThat(home.resolve(inTheWay)).hasContent("mine");
  }

  @Proof
  @Test
  void the_other_commands_work_too() throws Exception {
    Storage.write(home.resolve(".descent"), "");
    Jar.Run list = Jar.run(home, "list");
    assertThat(list.out()).contains("1 of ");
    assertThat(list.err()).startsWith(NOT_SAVED);
    Jar.Run hint = Jar.run(home, "hint", "rss");
    assertThat(hint.out()).contains("Hint 1 of 3");
    assertThat(hint.err()).startsWith(NOT_SAVED);
    assertThat(Jar.run(home, "trace", "sgd", "--from", "exercises").out())
        .contains("follows the rule");
    try (Watching watch = new Watching(home, "watch", "sgd", "--json")) {
      watch.expect("sgd", Status.PASSED);
    }
    try (Watching watch = new Watching(home, "watch", "rss")) {
      assertThat(watch.page()).contains("progress not saved");
      watch.press('h');
      watch.page();
      watch.press('h');
      assertThat(watch.page()).contains("Hint 2 of 3");
    }
  }
}
