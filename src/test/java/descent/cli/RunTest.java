package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import descent.Proof;
import descent.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
  @TempDir Path home;

  @BeforeEach
  void solveOneAndBreakAnother() {
    Trees.writeStubs(home);
    Trees.write(home.resolve("exercises"), "decay", Trees.solution("decay"));
    Trees.write(home.resolve("exercises"), "online", "broken");
  }

  private Jar.Run run(String body, String... arguments) throws IOException {
    Files.writeString(
        home.resolve("my try.java"),
        "\uFEFFimport descent.losses.*; // not Online\r\npublic class Main {\r\n" + body + "}");
    return Jar.run(home, ArrayUtils.insert(0, arguments, "run", "my try.java", "4"));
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

  @Proof
  @Test
  void whatever_follows_two_dashes_is_the_programs() throws IOException {
    Files.writeString(home.resolve("words"), "expanded");
    String line = "--course z --course=y @words --help --from x -- -h";
    String echo =
        "public static void main(String[] a) { System.out.print(String.join(\" \", a)); }";
    assertThat(run(echo, ("-- " + line).split(" "))).isEqualTo(new Jar.Run(0, "4 " + line, ""));
  }

  @Proof
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "after(() -> System.out.print(1)).start(); | 0 | 1 | ''",
        "after(() -> after(() -> System.out.print(2)).start()).start(); | 0 | 2 | ''",
        "var t = new Thread(() -> { while (true) Thread.yield(); }); t.setDaemon(true); t.start(); | 0 | '' | ''",
        "after(() -> System.out.print(3)).start(); throw new Error(\"no\"); | 1 | 3 | Error: no",
        "after(() -> { throw new Error(\"a\", new Error(\"b\")); }).start(); | 0 | '' | Caused by: java.lang.Error: b",
        "after(() -> System.exit(7)).start(); | 7 | '' | ''"
      })
  void threads_and_exit_statuses_are_as_under_java(String main, int status, String out, String err)
      throws IOException {
    Jar.Run run =
        run(
            """
            static Thread after(Runnable task) {
              Thread starter = Thread.currentThread();
              return new Thread(() -> {
                try { starter.join(); Thread.sleep(200); } catch (InterruptedException e) { return; }
                task.run();
              });
            }
            public static void main(String[] a) { %s }
            """
                .formatted(main));
    assertThat(run.err()).contains(err).doesNotContain("descent.");
    assertThat(run.out()).isEqualTo(out);
    assertThat(run.status()).isEqualTo(status);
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
