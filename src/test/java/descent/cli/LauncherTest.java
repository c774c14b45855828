package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Runs the launcher on a PATH that holds only the shell's tools and stand-ins for Java and Maven.
 */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({
    ",, Java was not found. Install a JDK",
    "exit 1,, This Java is too old",
    "echo java.base@11.0.2,, Java 11 is too old. Install a JDK",
    "echo java.base@17.0.1,, This Java has no compiler. Install a JDK",
    "echo java.base@21 jdk.compiler@21,, Maven was not found. Install Maven 3.8",
    "echo java.base@21 jdk.compiler@21, echo Apache Maven 3.6.3, Maven 3.6.3 is too old"
  })
  void says_what_to_install(String java, String mvn, String words) throws IOException {
    Path bin = Files.createDirectory(home.resolve("bin"));
    String path = System.getenv("PATH");
    for (String tool : List.of("dirname", "sed")) {
      script(bin.resolve(tool), "PATH='" + path + "' exec " + tool + " \"$@\"");
    }
    script(bin.resolve("java"), java);
    script(bin.resolve("mvn"), mvn);
    Path kata = Files.copy(Path.of("kata"), home.resolve("kata"));
    ProcessBuilder command = new ProcessBuilder("/bin/sh", kata.toString(), "list");
    command.environment().remove("JAVA_HOME");
    command.environment().put("PATH", bin.toString());
    Jar.run(command, "").expectRefusal(words);
  }

  private static void script(Path file, String body) throws IOException {
    if (body != null) {
      Files.writeString(file, "#!/bin/sh\n" + body + "\n");
      assertThat(file.toFile().setExecutable(true)).isTrue();
    }
  }

  @Test
  void an_ascii_locale_and_an_accent_in_the_path_work_or_the_locale_is_named() {
    Jar.run(home, "init", "work");
    // The shell writes the accent, whatever this JVM's own locale is.
    String accent = "export LC_ALL=C; e=$(printf 'caf\\303\\251'); ";
    assertThat(shell(accent + "mv work $e; $e/kata check sgd; mv $e work").out())
        .contains("not started");
    shell(accent + "\"$0\" -jar \"$1\" init $e").expectRefusal("locale", "LC_ALL=C.UTF-8");
  }

  @Test
  void the_first_verdict_does_not_wait_for_the_archive() throws IOException {
    Jar.run(home, "init", ".");
    // The archive is held at a gate, which opens only after the verdict is out.
    script(
        Files.createDirectories(home.resolve("jdk/bin")).resolve("java"),
        "case \"$*\" in *Rehearsal*) ls '%s' > '%s'; exit 1;; esac; exec '%s' \"$@\""
            .formatted(home, home.resolve("seen"), Jar.JAVA));
    script(Files.createDirectory(home.resolve("bin")).resolve("sleep"), "read -r go < \"$GATE\"");
    Jar.Run run =
        shell(
            "mkfifo gate; GATE=$PWD/gate PATH=$PWD/bin:$PATH CI= JAVA_HOME=$PWD/jdk ./kata check sgd;"
                + " touch verdict; echo > gate; while [ ! -s seen ]; do sleep 0.1; done");
    assertThat(run.out()).contains("not started");
    assertThat(home.resolve("seen")).content().contains("verdict");
  }

  private Jar.Run shell(String script) {
    return Jar.run(
        new ProcessBuilder("sh", "-c", script, Jar.JAVA, Jar.FILE.toString())
            .directory(home.toFile()),
        "");
  }
}
