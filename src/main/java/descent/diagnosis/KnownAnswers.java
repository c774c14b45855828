package descent.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.reflect.TypeToken;
import descent.course.Bundle;
import descent.course.Exercise;
import descent.diagnosis.departure.Reference;
import descent.rules.Rule;
import descent.rules.Slip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * What an exercise's right answer and its known mistakes do. They ship as numbers, so diagnosis
 * needs no solution and gives none away.
 *
 * @param references by check
 */
public record KnownAnswers(
    Map<String, Reference> references, Conduct right, List<Mistake> mistakes) {
  /** Writes and reads these, in which NaN is a result like any other. */
  public static final Gson GSON =
      new GsonBuilder().serializeSpecialFloatingPointValues().disableHtmlEscaping().create();

  private static final Map<Exercise, KnownAnswers> LOADED = new ConcurrentHashMap<>();

  /**
   * One known mistake. It is listed once for each way in which it is known to fail the checks.
   *
   * @param lacks whether it is without what the exercise teaches, and so no mere slip
   * @param rule the lines that a wrong optimizer follows, or null if no rule can say what it does
   */
  public record Mistake(String id, String message, boolean lacks, String rule, Conduct conduct) {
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

  /** Without a catalogue, a rule still has the mistakes that any rule has. */
  private static KnownAnswers derived(Exercise exercise) {
    String recorded = exercise.ownChecks() == null ? null : exercise.ownChecks().references();
    Map<String, Reference> references =
        GSON.fromJson(Objects.toString(recorded, "{}"), new TypeToken<Map<String, Reference>>() {});
    if (exercise.optimizer() == null) {
      return new KnownAnswers(references, Conduct.NONE, List.of());
    }
    Rule rule = exercise.optimizer().rule();
    List<Mistake> mistakes = new ArrayList<>();
    // What is said of a slip quotes the rule.
    for (Slip slip : exercise.derived() ? List.<Slip>of() : Slip.in(rule)) {
      mistakes.add(
          new Mistake(
              exercise.id() + "/" + slip.id(),
              slip.says(),
              slip.lacks(rule),
              String.join("\n", slip.rule().text()),
              conductOf(slip.rule())));
    }
    return new KnownAnswers(references, conductOf(rule), mistakes);
  }

  private static Conduct conductOf(Rule rule) {
    return new Conduct(Steps.of(rule), Map.of());
  }

  /** Names a mistake only if it explains all that was seen, and no other does. */
  Optional<Mistake> diagnose(Conduct seen, UnaryOperator<Conduct> view) {
    Conduct theirs = view.apply(seen);
    List<Mistake> fitting =
        mistakes.stream().filter(m -> theirs.isLike(view.apply(m.conduct()))).toList();
    return fitting.stream().map(Mistake::id).distinct().count() == 1 && !seen.isLike(right)
        ? Optional.of(fitting.get(0))
        : Optional.empty();
  }

  /** Names the mistake, if any, that computes this rule. */
  Optional<Diagnosis> diagnose(Rule rule) {
    return diagnose(conductOf(rule), whole -> whole).map(Mistake::diagnosis);
  }
}
