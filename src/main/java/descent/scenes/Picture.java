package descent.scenes;

import descent.course.Show;
import descent.rules.Digits;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.text.StringSubstitutor;

/**
 * What a scene comes to, with some code.
 *
 * @param plots one, or two side by side
 * @param measures the numbers that its sentence may name
 */
public record Picture(List<Plot> plots, Map<String, Double> measures) {
  public Picture(Plot plot, Map<String, Double> measures) {
    this(List.of(plot), measures);
  }

  /** Draws an optimizer's track beside the next one's in the view, or else beside its own loss. */
  public static Picture of(View view, Track yours) {
    Plot first =
        map(
            view,
            "your " + view.runners().get(0).id(),
            view.runners().get(0),
            Plot.Ink.YOURS,
            yours);
    if (view.runners().size() == 1) {
      double[] losses = yours.losses().stream().mapToDouble(Double::doubleValue).toArray();
      double top = Math.pow(10, Math.ceil(Math.log10(Math.max(StatUtils.max(losses), 1e-9))));
      double bottom =
          Math.pow(10, Math.floor(Math.log10(Math.max(StatUtils.min(losses) / 1.01, top * 1e-12))));
      Plot curve =
          new Plot(
              "its loss",
              Plot.Axis.linear("step", 0, view.steps()),
              Plot.Axis.log("loss", bottom, top),
              List.of(
                  Plot.Line.of(
                      "",
                      Plot.Ink.YOURS,
                      IntStream.range(0, losses.length).asDoubleStream().toArray(),
                      step -> losses[(int) step])));
      return new Picture(List.of(first, curve), yours.measures(view, yours));
    }
    View.Runner next = view.runners().get(1);
    Track other = Track.ofRule(view, next);
    return new Picture(
        List.of(first, map(view, next.id(), next, Plot.Ink.OTHER, other)),
        yours.measures(view, other));
  }

  private static Plot map(View view, String name, View.Runner runner, Plot.Ink ink, Track track) {
    Landscape land = view.landscape();
    return Plot.map(
        name + ", η = " + Digits.of(runner.rate()),
        land.objective()::value,
        land.box(),
        land.minima(),
        ink,
        track.path());
  }

  /** Puts measured numbers in place of their names. */
  public static String say(Show.Scene scene, Map<String, Double> measures) {
    Map<String, String> words = new HashMap<>();
    measures.forEach(
        (name, value) ->
            words.put(
                name,
                Digits.of(value, value == Math.rint(value) && Math.abs(value) < 1e6 ? 6 : 3)));
    return StringSubstitutor.replace(scene.says(), words, "{", "}");
  }
}
