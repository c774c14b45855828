package descent.tutor;

import descent.course.Exercise;
import descent.course.Show;
import descent.io.Columns;
import descent.io.Text;
import descent.scenes.Picture;
import descent.scenes.Track;
import descent.scenes.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What follows a pass: a picture of the student's code at work, and what that code printed. */
public record PassText(Session session, Style style) {
  private static final int WIDTH = 79;
  private static final int LEAST_HEIGHT = 7;

  /** Returns the picture and its sentence in about this many rows, if the exercise has a scene. */
  public Optional<String> picture(Exercise exercise, int rows) {
    return draw(exercise)
        .map(
            picture -> {
              String sentence =
                  Text.wrap(
                      Text.oneLine(Picture.say(exercise.show().scene(), picture.measures())), "");
              int height = Math.max(LEAST_HEIGHT, rows - 1 - (int) sentence.lines().count());
              int count = picture.plots().size();
              List<List<String>> plots =
                  picture.plots().stream()
                      .map(
                          plot ->
                              new PlotText(plot, (WIDTH - 2 * (count - 1)) / count, height)
                                  .lines(style))
                      .toList();
              Columns beside = new Columns(count);
              IntStream.range(0, height)
                  .forEach(row -> beside.add(plots.stream().map(lines -> lines.get(row)).toList()));
              return beside + "\n\n" + sentence;
            });
  }

  /** Runs the scene on the code as it is now. */
  public Optional<Picture> draw(Exercise exercise) {
    Show.Scene scene = exercise.show().scene();
    if (scene == null) {
      return Optional.empty();
    } else if (exercise.optimizer() == null) {
      return session.checker().picture(exercise, session.tree(), session.seed());
    }
    View view = View.of(scene.view(), exercise);
    return session
        .checker()
        .draw(exercise, session.tree(), view.address(), Track.class)
        .result()
        .map(track -> Picture.of(view, track));
  }

  Optional<String> printed(Exercise exercise) {
    return Optional.of(session.printed(exercise))
        .filter(text -> !text.isEmpty())
        .map(VerdictText::printed);
  }
}
