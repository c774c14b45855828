package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
  @TempDir Path home;

  @BeforeEach
  void solveOneAndBreakAnother() {
    Trees.writeStubs(home);
    Trees.write(home.resolve("exercises"), "decay", Trees.solution("decay"));
    Trees.write(home.resolve("exercises"), "online", "broken");
  }

  private Jar.Run run(String body) throws IOException {
    Files.writeString(
        home.resolve("my try.java"),
        "\uFEFFimport descent.losses.*; // not Online\r\npublic class Main {\r\n" + body + "}");
    return Jar.run(home, "run", "my try.java", "4");
  }

  @Test
  void a_scratch_file_uses_the_students_classes() throws IOException {
    Jar.Run run =
        run(
            "public static void main(String[] a) { Schedule s = Decay.inverse(1); System.out.print(\"η \" + s.rate(Integer.parseInt(a[0]), 0)); }");
    assertThat(run).isEqualTo(new Jar.Run(0, "η 0.25", ""));
  }

  @Test
  void what_goes_wrong_is_told_by_the_students_own_lines() throws IOException {
    Jar.Run threw = run("public static void main(String[] a) { new FullBatch(3).next(null); }");
    assertThat(threw.err())
        .contains("TODO", "at FullBatch.java:", "at my try.java:3")
        .doesNotContain("descent.cli");
    assertThat(threw.status()).isOne();
    assertThat(run("int x = 0.5;").err()).startsWith("my try.java:3: incompatible types");
    run("").expectRefusal("has no main");
  }

  @Test
  void printing_is_shown_on_a_pass_too() {
    Trees.write(
        home.resolve("exercises"),
        "sgd",
        Trees.edited("sgd", "double[] g =", "System.out.println(\"here\"); double[] g ="));
    assertThat(Jar.run(home, "check", "sgd").out())
        .contains("all 14 checks pass\nYou printed:\n  here");
  }
}
