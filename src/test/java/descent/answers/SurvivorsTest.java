package descent.answers;

import static org.assertj.core.api.Assertions.assertThat;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.yaml.snakeyaml.Yaml;

/** Reads PIT's report. Every mutant that the checks let live must be listed, with the reason. */
@EnabledIfSystemProperty(
    named = "mutation",
    matches = "true",
    disabledReason = "runs under -Pmutation")
class SurvivorsTest {
  @Test
  void the_survivors_are_exactly_the_mutants_listed_as_equivalent() throws IOException {
    List<String[]> mutants =
        new CsvParser(new CsvParserSettings())
            .parseAll(new File("target/solutions/pit-reports/mutations.csv"));
    List<String> survivors = new ArrayList<>();
    for (String[] mutant : mutants) {
      if (Set.of("SURVIVED", "NO_COVERAGE").contains(mutant[5])) {
        Path file = Path.of("solutions", mutant[1].replace('.', '/')).resolveSibling(mutant[0]);
        String line =
            Files.readAllLines(file)
                .get(Integer.parseInt(mutant[4]) - 1)
                .replaceAll("//.*", "")
                .strip();
        survivors.add(mutant[0] + " | " + mutant[2].replaceAll(".*\\.", "") + " | " + line);
      }
    }
    System.out.printf("%d mutants, %d survivors%n", mutants.size(), survivors.size());
    Map<String, String> equivalent =
        new Yaml().load(Files.readString(Path.of("src/test/resources/equivalent-mutants.yaml")));
    assertThat(mutants).isNotEmpty();
    assertThat(survivors).hasSameElementsAs(equivalent.keySet());
  }
}
