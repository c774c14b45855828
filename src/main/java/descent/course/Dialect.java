package descent.course;

import com.google.gson.Gson;
import descent.rules.Option;
import java.util.List;
import java.util.Map;

/**
 * One of the update rules that go by an optimizer's name.
 *
 * @param page the id of the exercise whose page lists it
 * @param rule the id of the exercise whose constructor takes its settings
 * @param form its name on the rule page, or a mistake's id
 * @param offers those of the libraries that are known to follow it
 * @param mistake what is wrong with it, or null
 */
public record Dialect(
    String page,
    String rule,
    String form,
    List<Offer> offers,
    OptimizerFacts facts,
    String mistake) {
  /** The build writes those of the rule pages here. */
  public static final String INDEX = "course/dialects.json";

  public static final String OPTIONS = "course/options.json";

  /**
   * A library's row on a rule page.
   *
   * @param defaults by symbol. That of a piece of state is where it starts
   * @param options their ids
   */
  public record Offer(String library, Map<String, Double> defaults, List<String> options) {}

  /** Returns the only form of an optimizer that has no page. */
  public static Dialect of(Exercise exercise) {
    return new Dialect(
        exercise.id(), exercise.id(), "its own", List.of(), exercise.optimizer(), null);
  }

  public static List<Dialect> onThePages() {
    return List.of(new Gson().fromJson(Bundle.text(INDEX), Dialect[].class));
  }

  /** Returns every library's options, in the order in which they act. */
  public static List<Option> options() {
    return List.of(new Gson().fromJson(Bundle.text(OPTIONS), Option[].class));
  }
}
