package descent.lab;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Jar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeightsFileTest {
  @TempDir Path home;

  @Test
  void no_part_of_a_columns_name_becomes_a_formula_in_any_spreadsheet() throws IOException {
    Files.writeString(
        home.resolve("data.csv"),
        IntStream.range(0, 30)
            .mapToObj(k -> k * 7 % 11 + "," + k * k % 7 + "," + (2 * k + k % 3))
            .collect(Collectors.joining("\n", "\"a;=1+1\",=2+2,y\n", "\n")));

    Jar.Run run = Jar.run(home, "grid --data data.csv --target y --rates 0.1 --steps 3".split(" "));

    assertThat(run.status()).as(run.err()).isZero();
    assertThat(home.resolve("grid/weights.csv")).content().contains("\n\"a;=1+1\",", "\n'=2+2,");
  }
}
