package descent.edits;

import static org.assertj.core.api.Assertions.assertThat;

import descent.Proof;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The edits know no exercise, so a file that is none serves. */
class EditsTest {
  private static final TreeCompiler COMPILER = new TreeCompiler();
  private static final String FILE = "toy/Toy.java";
  private static final String SOURCE =
      """
      package toy;
      public class Toy {
        public static double of(double[] data, int count) {
          double[] own = data; // a comment, with a "quote
          double total = 0;
          for (int k = 0; k < count; k++) {
            own[k] = own[k] + total * 3;
            total += Math.sqrt(own[k]) + k / count;
          }
          return total;
        }
      }
      """;

  private static List<Edit> editsOf(String source) {
    TreeCompiler.Analysis analysis = COMPILER.analyse(Map.of(FILE, source), FILE);
    return Edits.of(new Program(source, analysis.task(), analysis.unit()), "", line -> true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "COPY | 4 | own = data.clone();",
        "CONDITION | 6 | k <= count",
        "LOOP | 6 | for (int k = count - 1; k >= 0; k--)",
        "BRACKETS | 7 | (own[k] + total) * 3",
        "NAME | 7 | own[k] = data[k] + total",
        "TYPE | 8 | (double) k / count",
        "METHOD | 8 | Math.abs(own[k])",
        "MOVE | 8 | k / count; own[k] = own[k]",
        "UPDATE | 7 | total = 0; own[k]",
        "FACTOR | 10 | return total / count;"
      })
  void each_kind_is_made_on_its_line(Kind kind, int line, String code) {
    assertThat(editsOf(SOURCE))
        .filteredOn(edit -> edit.kind() == kind && edit.line() == line)
        .anySatisfy(edit -> assertThat(edit.applyTo(SOURCE)).containsIgnoringWhitespaces(code));
  }

  @Test
  void no_edit_moves_a_line_until_it_is_laid_out() {
    assertThat(editsOf(SOURCE))
        .allSatisfy(
            edit -> assertThat(edit.applyTo(SOURCE)).hasLineCount((int) SOURCE.lines().count()))
        .anySatisfy(
            edit ->
                assertThat(Edit.laidOut(edit.applyTo(SOURCE))).contains("total = 0;\n      own"));
  }

  @Proof
  @Test
  void names_comments_and_line_ends_play_no_part() {
    String other =
        SOURCE
            .replace("total", "t")
            .replace("own", "aLongerName")
            .replaceAll("//.*", "")
            .replace("\n", "\r\n");
    assertThat(
            editsOf(other).stream()
                .map(edit -> List.of(edit.kind(), edit.line(), edit.growth(other))))
        .isEqualTo(
            editsOf(SOURCE).stream()
                .map(edit -> List.of(edit.kind(), edit.line(), edit.growth(SOURCE)))
                .toList());
  }

  @Proof
  @Test
  void an_edit_in_a_schema_does_what_it_does_alone() throws Exception {
    List<Edit> some =
        editsOf(SOURCE).stream()
            .filter(edit -> edit.line() > 6 && edit.rarity() == 1)
            .limit(40)
            .toList();
    Class<?> all = load(new Schema(SOURCE, some).text());
    for (int k = 0; k < some.size(); k++) {
      Schema.chosen = k;
      assertThat(result(all))
          .as(some.get(k).words())
          .isEqualTo(result(load(some.get(k).applyTo(SOURCE))));
    }
  }

  private static Class<?> load(String source) throws CompileError, ClassNotFoundException {
    return new TreeLoader(COMPILER.compile(Map.of(FILE, source))).loadClass("toy.Toy");
  }

  private static Object result(Class<?> toy) throws ReflectiveOperationException {
    try {
      return toy.getMethod("of", double[].class, int.class).invoke(null, new double[] {2, 5, 7}, 2);
    } catch (java.lang.reflect.InvocationTargetException e) {
      return e.getCause().getClass();
    }
  }
}
