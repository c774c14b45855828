package descent.diagnosis.known;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import descent.course.Bundle;
import descent.course.Exercise;
import descent.diagnosis.Finding;
import descent.diagnosis.Mistake;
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
import java.util.stream.Stream;

/**
 * What an exercise's right answer and its known mistakes do. They ship as numbers, so diagnosis
 * needs no solution and gives none away.
 *
 * @param references by check
 * @param pairs the ids of two mistakes, by the fingerprint of an answer that has both
 * @param random whether the solution draws at random, so that right answers differ in their numbers
 */
public record KnownAnswers(
    Map<String, Reference> references,
    Yardstick yardstick,
    Conduct right,
    List<Reading> mistakes,
    Map<String, List<String>> pairs,
    boolean random) {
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
   * @param signature of what a trace finds in it, if no rule can say that. Or null
   */
  public record Reading(
      String id,
      String message,
      boolean lacks,
      int size,
      int operations,
      String rule,
      String signature,
      Conduct conduct) {
    public boolean isBorneOutBy(int codeSize, Shown shown) {
      // Helper methods can make all of the lesson look small.
      boolean whole = shown.ofOperations() > 0 && shown.operations() == shown.ofOperations();
      return shown.checks() > 1 || whole || (codeSize >= size && shown.operations() >= operations);
    }

    public Mistake diagnosis() {
      return new Mistake(id, message);
    }
  }

  public static KnownAnswers of(Exercise exercise) {
    return LOADED.computeIfAbsent(
        exercise,
        any ->
            Bundle.bytes(exercise.resource("readings.json"))
                .filter(json -> exercise.ownChecks() == null)
                .map(json -> GSON.fromJson(new String(json, UTF_8), KnownAnswers.class))
                .map(read -> read.mistakes.isEmpty() ? read.withSlipsOf(exercise) : read)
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
            ? new KnownAnswers(Map.of(), Yardstick.NONE, Conduct.NONE, List.of(), Map.of(), false)
            : GSON.fromJson(recorded, KnownAnswers.class);
    return own.withSlipsOf(exercise);
  }

  /** Adds the mistakes that follow from an optimizer's rule alone. */
  private KnownAnswers withSlipsOf(Exercise exercise) {
    if (exercise.optimizer() == null) {
      return this;
    }
    Rule rule = exercise.optimizer().rule();
    List<Reading> all = new ArrayList<>(mistakes);
    // What is said of a slip quotes the rule.
    for (Slip slip : exercise.derived() ? List.<Slip>of() : Slip.in(rule)) {
      Conduct conduct = Conduct.of(slip.rule());
      if (mistakes.stream().noneMatch(listed -> conduct.isLike(listed.conduct()))) {
        all.add(
            new Reading(
                exercise.id() + "/" + slip.id(),
                slip.says(),
                slip.lacks(rule),
                yardstick.size() / 2,
                0,
                String.join("\n", slip.rule().text()),
                null,
                conduct));
      }
    }
    return new KnownAnswers(references, yardstick, Conduct.of(rule), all, Map.of(), false);
  }

  /** Returns the mistake, or else the two together, that explain all that was seen. Or none. */
  public List<Reading> explain(Conduct seen) {
    return diagnose(seen)
        .map(List::of)
        .orElseGet(
            () ->
                pairs.getOrDefault(seen.fingerprint(random), List.of()).stream()
                    .flatMap(id -> withId(id).stream())
                    .toList());
  }

  /** Returns those that alone fail some check just as was seen, and fail no check that passes. */
  public List<Reading> glimpsedIn(Conduct seen) {
    return seen.resultsThatFail().entrySet().stream()
        .flatMap(
            failure ->
                only(
                    mistakes.stream()
                        .filter(m -> m.conduct.resultsThatFail().entrySet().contains(failure)))
                    .stream())
        .filter(
            m ->
                !m.lacks
                    && m.conduct.resultsThatFail().keySet().stream()
                        .noneMatch(check -> "".equals(seen.failures().get(check))))
        .distinct()
        .toList();
  }

  /** Names the mistake, if any, in which a trace finds just these things. */
  public Optional<Reading> tracedAs(List<Finding> findings) {
    String signature = Finding.signatureOf(findings);
    return only(mistakes.stream().filter(mistake -> signature.equals(mistake.signature)));
  }

  private static Optional<Reading> only(Stream<Reading> fitting) {
    List<Reading> all = fitting.toList();
    return all.stream()
        .findFirst()
        .filter(any -> all.stream().map(Reading::id).distinct().count() == 1);
  }

  public Optional<Reading> withId(String id) {
    return mistakes.stream().filter(mistake -> mistake.id().equals(id)).findFirst();
  }

  public Optional<Reading> diagnose(Conduct seen) {
    return diagnose(seen, whole -> whole)
        .or(() -> diagnose(seen, Conduct::roughly))
        .or(() -> diagnose(seen, Conduct::inOutline).filter(any -> random));
  }

  /** Names a mistake only if it explains all that was seen, and no other does. */
  private Optional<Reading> diagnose(Conduct seen, UnaryOperator<Conduct> view) {
    Conduct theirs = view.apply(seen);
    return only(mistakes.stream().filter(m -> theirs.isLike(view.apply(m.conduct()))))
        .filter(any -> !seen.isLike(right));
  }

  /** Names the mistake, if any, that computes this rule. */
  public Optional<Mistake> diagnose(Rule rule) {
    return diagnose(Conduct.of(rule), whole -> whole).map(Reading::diagnosis);
  }
}
