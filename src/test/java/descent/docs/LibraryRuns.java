package descent.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.course.Exercise;
import descent.io.Storage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What {@code src/oracle/library_runs.py} recorded. A path is every tenth θ of 300 steps.
 *
 * @param paths at {@code settings} and a falling rate, by the ids of the options that were on
 * @param like by library, a run that is meant to be that library's at its defaults
 */
record LibraryRuns(
    double[] fewGradients,
    double[] atDefaults,
    Map<String, Double> settings,
    double[] gradients,
    Map<String, double[]> paths,
    Map<String, Call> like) {
  static final List<String> RECORDED = List.of("PyTorch", "optax", "Keras");

  record Call(String call, double[] path) {}

  static LibraryRuns of(String library, Exercise exercise) {
    Path file = Path.of("src", exercise.resource(library + ".json"));
    assertThat(file)
        .as("Run: python src/oracle/library_runs.py %s %s", library, exercise.id())
        .exists();
    JsonObject cases =
        JsonParser.parseString(Storage.read(file)).getAsJsonObject().getAsJsonObject("cases");
    return new Gson().fromJson(cases.get("runs"), LibraryRuns.class);
  }
}
