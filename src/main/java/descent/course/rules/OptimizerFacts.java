package descent.course.rules;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import descent.course.Bundle;
import descent.course.Exercise;
import descent.io.BadInput;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One entry of {@code src/course/optimizers.json}.
 *
 * @param rate the usual learning rate
 * @param settings the constructor's arguments after the dimension, with their usual values
 */
public record OptimizerFacts(double rate, List<Setting> settings, String source) {
  /** A symbol of the rule, and the argument that sets it. */
  public record Setting(String symbol, String argument, double usual) {}

  /** Returns nothing for an exercise that is not an optimizer. */
  public static Optional<OptimizerFacts> of(Exercise exercise) {
    JsonObject all =
        JsonParser.parseString(Bundle.text("course/optimizers.json")).getAsJsonObject();
    return Optional.ofNullable(new Gson().fromJson(all.get(exercise.id()), OptimizerFacts.class));
  }

  /** Returns each setting's value by symbol: the one given for its argument, or the usual one. */
  public Map<String, Double> values(Map<String, Double> given) {
    List<String> arguments = settings.stream().map(Setting::argument).toList();
    for (String argument : given.keySet()) {
      if (!arguments.contains(argument)) {
        String known = arguments.isEmpty() ? "none" : "--" + String.join(", --", arguments);
        throw new BadInput("This rule has no --" + argument + ". Its settings are: " + known + ".");
      }
    }
    Map<String, Double> values = new LinkedHashMap<>();
    settings.forEach(
        setting ->
            values.put(setting.symbol(), given.getOrDefault(setting.argument(), setting.usual())));
    return values;
  }

  /** Returns the constructor's arguments for one parameter. */
  public static Object[] arguments(Map<String, Double> values) {
    return Stream.concat(values.isEmpty() ? Stream.of() : Stream.of(1), values.values().stream())
        .toArray();
  }
}
