package descent.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.core.Optimizer;
import descent.course.Bundle;
import descent.course.Exercise;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Slip;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The readings of an exercise's right answer, and of its known mistakes. They ship as numbers, so
 * diagnosis needs no solution and gives none away.
 */
public record KnownAnswers(Map<String, Reading> right, List<Mistake> mistakes) {
  private static final Map<Exercise, KnownAnswers> LOADED = new ConcurrentHashMap<>();

  /**
   * One known mistake.
   *
   * @param lacks whether it is without what the exercise teaches, and so no mere slip
   * @param rule the lines that a wrong optimizer follows, or null if no rule can say what it does
   * @param differs only the readings that differ from the right answer's
   */
  public record Mistake(
      String id, String message, boolean lacks, String rule, Map<String, Reading> differs) {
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
                .map(json -> Reading.GSON.fromJson(new String(json, UTF_8), KnownAnswers.class))
                .orElseGet(() -> derived(exercise)));
  }

  /** Without a catalogue, a rule still has the mistakes that any rule has. */
  private static KnownAnswers derived(Exercise exercise) {
    if (exercise.optimizer() == null) {
      return new KnownAnswers(Map.of(), List.of());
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
              readingsOf(slip.rule())));
    }
    return new KnownAnswers(readingsOf(rule), mistakes);
  }

  private static Map<String, Reading> readingsOf(Rule rule) {
    Function<double[], Optimizer> create =
        settings -> {
          Run run = new Run(rule, 2, settings);
          return (theta, objective, rate) -> run.step(theta, objective::gradient, rate);
        };
    return new OptimizerProbe(rule, create).readings();
  }

  /**
   * Names a mistake only if it explains every reading, and no other does. Readings are absent for
   * methods that are not written yet.
   */
  Optional<Mistake> diagnose(Map<String, Reading> readings) {
    if (explains(Map.of(), readings)) {
      return Optional.empty();
    }
    List<Mistake> fitting = mistakes.stream().filter(m -> explains(m.differs(), readings)).toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  /** Names the mistake, if any, that computes this rule. */
  Optional<Diagnosis> diagnose(Rule rule) {
    return diagnose(readingsOf(rule)).map(Mistake::diagnosis);
  }

  private boolean explains(Map<String, Reading> differs, Map<String, Reading> readings) {
    return readings.entrySet().stream()
        .allMatch(
            e -> e.getValue().matches(differs.getOrDefault(e.getKey(), right.get(e.getKey()))));
  }
}
