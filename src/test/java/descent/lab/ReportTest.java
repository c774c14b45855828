package descent.lab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Opens the report in a headless browser that can resolve no host. */
@EnabledIfEnvironmentVariable(
    named = "DESCENT_BROWSER",
    matches = ".+",
    disabledReason = "DESCENT_BROWSER does not name Chromium")
class ReportTest {
  private static final String MARKUP = "</script><img src=x onerror=console.error(1)>";

  @TempDir Path home;

  @Test
  void the_default_report_is_small_and_its_controls_work() throws IOException {
    assertThat(Jar.run(home, "grid").status()).isZero();
    assertThat(Files.size(home.resolve("grid/report.html"))).isLessThan(3_000_000);
    JsonObject seen = drive();
    assertThat(seen.get("charts").getAsInt()).isEqualTo(8);
    assertThat(seen.get("linesAfterToggle").getAsInt()).isEqualTo(seen.get("lines").getAsInt() - 1);
    assertThat(seen.get("divergedButtons").getAsInt()).isEqualTo(5);
    assertThat(seen.get("hover").getAsString()).containsPattern("adam: [\\d.]+ at updates");
    assertThat(seen.get("bestByEvaluations").getAsString())
        .isNotEqualTo(seen.get("bestByUpdates").getAsString());
    assertThat(seen.get("firstByName").getAsString()).startsWith("adadelta");
  }

  @Test
  void column_names_stay_text() throws IOException {
    StringBuilder csv = new StringBuilder(MARKUP + ",flat,<b>y\n");
    IntStream.range(0, 50).forEach(i -> csv.append(i + ",1," + (2 * i + i % 3) + "\n"));
    Files.writeString(home.resolve("data.csv"), csv);
    assertThat(
            Jar.run(
                    home,
                    "grid",
                    "--data",
                    "data.csv",
                    "--target",
                    "<b>y",
                    "--loss",
                    "mae",
                    "--steps",
                    "50")
                .status())
        .isZero();
    JsonObject seen = drive();
    assertThat(seen.get("text").getAsString()).contains(MARKUP, "<b>y");
    assertThat(seen.get("images").getAsInt()).isZero();
  }

  private JsonObject drive() throws IOException {
    Path driver =
        Files.copy(
            Path.of("src/test/resources/drive-report.html"), home.resolve("grid/drive.html"));
    List<String> command =
        new ArrayList<>(
            List.of(
                System.getenv("DESCENT_BROWSER"), "--user-data-dir=" + home.resolve("profile")));
    command.addAll(
        List.of(
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND",
            "--allow-file-access-from-files",
            "--enable-logging=stderr",
            "--virtual-time-budget=20000",
            "--dump-dom"));
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    command.add(driver.toUri().toString());
    Jar.Run run = Jar.run(new ProcessBuilder(command), "");
    // The driver's own line proves that the console is being heard.
    assertThat(run.err().lines().filter(line -> line.contains("CONSOLE")))
        .singleElement()
        .asString()
        .contains("driven");
    Matcher result = Pattern.compile("<output>(.*)</output>").matcher(run.out());
    assertThat(result.find()).isTrue();
    return JsonParser.parseString(java.net.URLDecoder.decode(result.group(1), UTF_8))
        .getAsJsonObject();
  }
}
