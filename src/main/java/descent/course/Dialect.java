package descent.course;

import com.google.gson.Gson;
import java.util.List;

/**
 * One of the update rules that go by an optimizer's name.
 *
 * @param rule the id of the exercise whose constructor takes its settings
 * @param form its name on the rule page, or a mistake's id
 * @param libraries those that are known to follow it
 * @param starts the state that may start above 0
 * @param mistake what is wrong with it, or null
 */
public record Dialect(
    String rule,
    String form,
    List<String> libraries,
    OptimizerFacts facts,
    List<String> starts,
    String mistake) {
  /** The build writes those of the rule pages here. */
  public static final String INDEX = "course/dialects.json";

  /** Returns the only form of an optimizer that has no page. */
  public static Dialect of(Exercise exercise) {
    return new Dialect(exercise.id(), "its own", List.of(), exercise.optimizer(), List.of(), null);
  }

  public static List<Dialect> onThePages() {
    return List.of(new Gson().fromJson(Bundle.text(INDEX), Dialect[].class));
  }
}
