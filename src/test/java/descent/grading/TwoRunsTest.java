package descent.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Storage;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder of results is for one run at a time. */
class TwoRunsTest {
  private static final String BUSY = "another run is using this folder";
  private static final String GRADE = "grade --class class --exercises sgd --out out";

  @TempDir Path home;

  @BeforeEach
  void handIn() {
    Storage.write(home.resolve("class/a/Sgd.java"), Trees.solution("sgd"));
  }

  private Output open() {
    return Output.toResults(home.resolve("out"), Inputs.NONE, (name, file) -> false);
  }

  @ParameterizedTest
  @ValueSource(strings = {GRADE, "grade class/a --out ./out/", "grid --out out", "race --out out"})
  void the_second_run_is_told_and_the_first_goes_on(String command) throws Exception {
    try (Output first = open()) {
      assertThatThrownBy(this::open).hasMessageContaining(BUSY);
      Jar.run(home, command.split(" ")).expectRefusal(BUSY);
      first.write("mine", "text");
      first.commit();
    }
    assertThat(home.resolve("out").toFile().list()).containsOnly("mine", ".descent-output.json");
  }

  @Proof
  @Test
  void a_killed_run_keeps_nobody_out() throws Exception {
    Process first = Jar.command(home, GRADE.split(" ")).start();
    while (first.isAlive() && !Files.exists(home.resolve("out/a/.descent-lock"))) {
      Thread.sleep(5);
    }
    first.destroyForcibly().waitFor();
    assertThat(home.resolve("out/.descent-lock")).exists();
    assertThat(Jar.run(home, GRADE.split(" ")).out()).contains("The mean is 5 of 5");
    assertThat(home.resolve("out/.descent-lock")).doesNotExist();
  }

  @Test
  void a_run_that_writes_nothing_leaves_no_folder() {
    open().close();
    assertThat(home.resolve("out")).doesNotExist();
  }
}
