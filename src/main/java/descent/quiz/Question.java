package descent.quiz;

import com.google.gson.JsonPrimitive;
import com.google.gson.annotations.SerializedName;
import descent.rules.Digits;
import descent.scenes.Plot;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;

/**
 * One question with its key. A field that does not apply is null.
 *
 * @param text paragraphs with an empty line between them. One that is indented is a table or code
 * @param answer a number, or one of the {@code choices}
 * @param tolerance how far a number may be from the answer
 * @param misses the answers that known mistakes give
 * @param given the numbers of a trace
 * @param source the whole file that the question is about
 */
public record Question(
    Kind kind,
    String exercise,
    String text,
    JsonPrimitive answer,
    Double tolerance,
    List<String> choices,
    String explanation,
    List<Miss> misses,
    SmallCase given,
    String source,
    Plot plot) {
  static final double TOLERANCE = 0.005;
  static final String DECIMALS = "Give three decimals.";

  /** What a question asks for. */
  public enum Kind {
    @SerializedName("trace")
    TRACE,
    @SerializedName("find-the-slip")
    FIND_THE_SLIP,
    @SerializedName("name-the-rule")
    NAME_THE_RULE,
    @SerializedName("predict")
    PREDICT,
    @SerializedName("own-code")
    OWN_CODE;

    public String label() {
      return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
  }

  /** A wrong answer, and the mistake that gives it. */
  public record Miss(JsonPrimitive answer, String says) {}

  static Question ofNumber(Kind kind, String exercise, String text, double answer, String why) {
    return new Question(
        kind, exercise, text, rounded(answer), TOLERANCE, null, why, List.of(), null, null, null);
  }

  static Question ofCount(Kind kind, String exercise, String text, int answer, String why) {
    return new Question(
        kind,
        exercise,
        text,
        new JsonPrimitive(answer),
        0.0,
        null,
        why,
        List.of(),
        null,
        null,
        null);
  }

  /** Shuffles the choices, so that a place says nothing. */
  static Question ofChoice(
      Kind kind,
      String exercise,
      String text,
      List<String> choices,
      String answer,
      String why,
      Random random) {
    List<String> shuffled = new ArrayList<>(choices);
    Collections.shuffle(shuffled, random);
    return new Question(
        kind,
        exercise,
        text,
        new JsonPrimitive(answer),
        null,
        shuffled,
        why,
        List.of(),
        null,
        null,
        null);
  }

  static JsonPrimitive rounded(double number) {
    return new JsonPrimitive(new BigDecimal(Digits.exactly(Math.rint(number * 1e6) / 1e6)));
  }

  /** Keeps one mistake for each wrong answer. */
  Question with(List<Miss> found, SmallCase numbers) {
    List<Miss> kept = new ArrayList<>();
    for (Miss miss : found) {
      if (!accepts(miss.answer)
          && kept.stream().noneMatch(other -> same(other.answer, miss.answer))) {
        kept.add(miss);
      }
    }
    return new Question(
        kind, exercise, text, answer, tolerance, choices, explanation, kept, numbers, source, plot);
  }

  Question about(String file) {
    return new Question(
        kind, exercise, text, answer, tolerance, choices, explanation, misses, given, file, plot);
  }

  Question showing(Plot picture) {
    return new Question(
        kind,
        exercise,
        text,
        answer,
        tolerance,
        choices,
        explanation,
        misses,
        given,
        source,
        picture);
  }

  public boolean accepts(JsonPrimitive reply) {
    return same(answer, reply);
  }

  /** Returns the known mistake that gives this reply. */
  public Optional<String> mistakeBehind(JsonPrimitive reply) {
    return misses.stream().filter(miss -> same(miss.answer, reply)).map(Miss::says).findFirst();
  }

  private boolean same(JsonPrimitive one, JsonPrimitive other) {
    return choices != null
        ? one.equals(other)
        : Math.abs(one.getAsDouble() - other.getAsDouble()) <= tolerance * (1 + 1e-9);
  }

  static String brief(double number) {
    return Digits.exactly(Math.rint(number * 1000) / 1000);
  }

  /** Returns an answer as a key gives it: a choice with its letter, or a number. */
  public String inWords(JsonPrimitive reply) {
    return choices == null
        ? brief(reply.getAsDouble())
        : letter(choices.indexOf(reply.getAsString())) + ") " + reply.getAsString();
  }

  public static String letter(int place) {
    return Character.toString('A' + place);
  }
}
