package descent.identify;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.io.DataError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogReaderTest {
  @Test
  void a_stray_quote_does_not_cut_a_long_log_short(@TempDir Path folder) throws IOException {
    String steps = "1.5,0.25\n1.25,0.5\n";
    Path log =
        Files.writeString(
            folder.resolve("log.csv"),
            "theta,gradient\n" + steps.repeat(10) + '"' + steps.repeat(10_000));
    assertThatThrownBy(() -> LogReader.read(log))
        .isInstanceOf(DataError.class)
        .hasMessageContainingAll("row 22", "unclosed quote");
  }
}
