package descent.quiz;

import descent.course.Exercise;
import descent.diagnosis.mend.Planter;
import java.util.List;
import java.util.Random;

/**
 * Asks a worker for questions about a file.
 *
 * @param count how many slips to plant, each in a question of its own
 */
public record CodeRequest(Topic topic, long seed, int count) {
  /** What the questions are about. */
  public enum Topic {
    SLIPS,
    A_VALUE,
    A_CHANGE
  }

  /** Runs the file's code, so only a worker calls this. There may be fewer than were asked for. */
  public List<Question> answer(Exercise exercise, String source, Planter planter) {
    Random random = new Random(seed);
    return topic == Topic.SLIPS
        ? SlipQuestions.about(exercise, source, planter, count, random)
        : new OwnCodeQuestions(exercise, source, planter, random)
            .ask(topic == Topic.A_CHANGE).stream().toList();
  }
}
