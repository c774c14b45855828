package descent.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import descent.course.Bundle;
import descent.course.Exercise;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Shown;
import descent.diagnosis.departure.Yardstick;
import descent.rules.Rule;
import descent.rules.Slip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * What an exercise's right answer and its known mistakes do. They ship as numbers, so diagnosis
 * needs no solution and gives none away.
 *
 * @param references by check
 * @param pairs the ids of two mistakes, by the fingerprint of an answer that has both
 */
public record KnownAnswers(
    Map<String, Reference> references,
    Yardstick yardstick,
    Conduct right,
    List<Mistake> mistakes,
    Map<String, List<String>> pairs) {
  /** Writes and reads these, in which NaN is a result like any other. */
  public static final Gson GSON =
      new GsonBuilder().serializeSpecialFloatingPointValues().disableHtmlEscaping().create();

  private static final Map<Exercise, KnownAnswers> LOADED = new ConcurrentHashMap<>();

  /**
   * One known mistake. It is listed once for each way in which it is known to fail the checks.
   *
   * @param lacks whether it is without what the exercise teaches, and so no mere slip
   * @param size how large an answer must be, as far smaller code may behave like it
   * @param operations how many of the lesson's must be seen to work, as filler may behave like it
   * @param rule the lines that a wrong optimizer follows, or null if no rule can say what it does
   */
  public record Mistake(
      String id,
      String message,
      boolean lacks,
      int size,
      int operations,
      String rule,
      Conduct conduct) {
    boolean isBorneOutBy(int codeSize, Shown shown) {
      return shown.checks() > 1 || (codeSize >= size && shown.operations() >= operations);
    }

    Diagnosis diagnosis() {
      return new Diagnosis(id, message);
    }
  }

  public static KnownAnswers of(Exercise exercise) {
    return LOADED.computeIfAbsent(
        exercise,
        any ->
            Bundle.bytes(exercise.resource("readings.json"))
                .filter(json -> exercise.ownChecks() == null)
                .map(json -> GSON.fromJson(new String(json, UTF_8), KnownAnswers.class))
                .orElseGet(() -> derived(exercise)));
  }

  public Reference in(String check) {
    return references.getOrDefault(check, Reference.NONE);
  }

  /** Returns an instructor's readings, if they have been taken, with the mistakes of any rule. */
  private static KnownAnswers derived(Exercise exercise) {
    String recorded = exercise.ownChecks() == null ? null : exercise.ownChecks().readings();
    KnownAnswers own =
        recorded == null
            ? new KnownAnswers(Map.of(), Yardstick.NONE, Conduct.NONE, List.of(), Map.of())
            : GSON.fromJson(recorded, KnownAnswers.class);
    if (exercise.optimizer() == null) {
      return own;
    }
    Rule rule = exercise.optimizer().rule();
    List<Mistake> mistakes = new ArrayList<>(own.mistakes);
    // What is said of a slip quotes the rule.
    for (Slip slip : exercise.derived() ? List.<Slip>of() : Slip.in(rule)) {
      Conduct conduct = Conduct.of(slip.rule());
      if (own.mistakes.stream().noneMatch(listed -> conduct.isLike(listed.conduct()))) {
        mistakes.add(
            new Mistake(
                exercise.id() + "/" + slip.id(),
                slip.says(),
                slip.lacks(rule),
                own.yardstick.size() / 2,
                0,
                String.join("\n", slip.rule().text()),
                conduct));
      }
    }
    return new KnownAnswers(own.references, own.yardstick, Conduct.of(rule), mistakes, Map.of());
  }

  /** Returns the mistake, or else the two together, that explain all that was seen. Or none. */
  List<Mistake> explain(Exercise exercise, Conduct seen) {
    return diagnose(exercise, seen)
        .map(List::of)
        .orElseGet(
            () ->
                pairs.getOrDefault(seen.fingerprint(exercise), List.of()).stream()
                    .flatMap(id -> withId(id).stream())
                    .toList());
  }

  Optional<Mistake> withId(String id) {
    return mistakes.stream().filter(mistake -> mistake.id().equals(id)).findFirst();
  }

  Optional<Mistake> diagnose(Exercise exercise, Conduct seen) {
    return diagnose(seen, whole -> whole)
        .or(
            () ->
                diagnose(seen, Conduct::inOutline).filter(any -> Conduct.drawsAtRandom(exercise)));
  }

  /** Names a mistake only if it explains all that was seen, and no other does. */
  private Optional<Mistake> diagnose(Conduct seen, UnaryOperator<Conduct> view) {
    Conduct theirs = view.apply(seen);
    List<Mistake> fitting =
        mistakes.stream().filter(m -> theirs.isLike(view.apply(m.conduct()))).toList();
    return fitting.stream().map(Mistake::id).distinct().count() == 1 && !seen.isLike(right)
        ? Optional.of(fitting.get(0))
        : Optional.empty();
  }

  /** Names the mistake, if any, that computes this rule. */
  Optional<Diagnosis> diagnose(Rule rule) {
    return diagnose(Conduct.of(rule), whole -> whole).map(Mistake::diagnosis);
  }
}
