package descent.course;

import java.util.List;
import java.util.Optional;

/**
 * What an exercise shows of its code at work.
 *
 * @param scene the picture for a pass, or null
 * @param tries things to try on the page, each of which asks for a prediction first
 */
public record Show(Scene scene, List<Try> tries) {
  public static final Show NOTHING = new Show(null, List.of());

  /** Returns the name of the number by which the class page ranks students, if it does. */
  public Optional<String> ranks() {
    return Optional.ofNullable(scene).map(Scene::ranks);
  }

  /**
   * One run to look at.
   *
   * @param view for an optimizer, the page's address after its question mark. For any other
   *     exercise, a method of its chapter's {@code Scenes}
   * @param says a sentence, with the names of measured numbers in braces
   * @param holds a comparison of those numbers that makes the sentence true, or null
   * @param ranks the number by which the class page ranks students, highest first, or null
   */
  public record Scene(String view, String says, String holds, String ranks) {}

  /** {@code right} is one of the choices. */
  public record Try(String ask, List<String> choices, String right, Scene scene) {}
}
