package descent.diagnosis.departure;

import descent.rules.Digits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Finds the first of the lesson's values that an answer never holds. */
public record Departure(Survey survey, Function<String, Reference> references) {
  /** Describes it for the first example that gave a wrong result and has such values. */
  public Optional<String> describe() {
    return survey.wrong().stream()
        .filter(outcome -> outcome.gaveAResult() && !due(outcome).isEmpty())
        .findFirst()
        .flatMap(this::describe);
  }

  private Optional<String> describe(Survey.Outcome outcome) {
    // What is missing even where a check passes is only arranged in another way.
    Set<String> foreign =
        missedIn(survey.outcomes().stream().filter(each -> each.failure() == null).toList());
    List<Reference.Value> values =
        due(outcome).stream().filter(value -> !foreign.contains(value.symbol())).toList();
    // A check may show a simpler failure in place of its own, which the solution never came to.
    String input = outcome.failure().getSuppressed().length > 0 ? "on a larger input, " : "";
    String lead = "In the check \"" + outcome.check() + "\", " + input;
    for (int k = 0; k < values.size(); k++) {
      Reference.Value value = values.get(k);
      if (!outcome.seen().held(value.number()) && !isPassedOver(values, k, outcome.seen())) {
        String held = symbolsHeld(values.subList(0, k), outcome.seen());
        return Optional.of(
            "%s%s value is %s = %s, which %s."
                .formatted(
                    lead,
                    held.isEmpty()
                        ? "the lesson's first"
                        : "your code holds the lesson's first values of " + held + ". Its next",
                    value.symbol(),
                    Digits.of(value.number(), Digits.USUAL),
                    outcome.seen().nearlyHeld(value.number())
                        ? "your code comes near, but not to 9 digits"
                        : "your code never holds"));
      }
    }
    boolean whole =
        references.apply(outcome.check()).named().stream()
            .anyMatch(value -> value.call() >= outcome.seen().calls());
    String held = symbolsHeld(values, outcome.seen());
    return Optional.of(
            lead
                + "your code holds the lesson's "
                + held
                + ", and yet the check fails. Look at what it does with them.")
        .filter(any -> whole && !held.isEmpty());
  }

  /** A symbol that is never held, although the next is, has no place in this arrangement. */
  private boolean isPassedOver(List<Reference.Value> values, int index, Witness seen) {
    String symbol = values.get(index).symbol();
    List<Reference.Value> later =
        values.stream().skip(index).filter(value -> !value.symbol().equals(symbol)).toList();
    return !isEverHeld(symbol) && !later.isEmpty() && seen.held(later.get(0).number());
  }

  private boolean isEverHeld(String symbol) {
    return survey.outcomes().stream()
        .anyMatch(
            outcome ->
                due(outcome).stream()
                    .anyMatch(v -> v.symbol().equals(symbol) && outcome.seen().held(v.number())));
  }

  private Set<String> missedIn(List<Survey.Outcome> outcomes) {
    return outcomes.stream()
        .flatMap(outcome -> due(outcome).stream().filter(v -> !outcome.seen().held(v.number())))
        .map(Reference.Value::symbol)
        .collect(Collectors.toSet());
  }

  /** A check ends at its first failure, so later values were never asked for. */
  private List<Reference.Value> due(Survey.Outcome outcome) {
    return references.apply(outcome.check()).named().stream()
        .filter(value -> value.call() <= outcome.seen().calls())
        .toList();
  }

  private static String symbolsHeld(List<Reference.Value> values, Witness seen) {
    return values.stream()
        .filter(value -> seen.held(value.number()))
        .map(Reference.Value::symbol)
        .distinct()
        .collect(Collectors.joining(", "))
        .replaceFirst(", (\\S+)$", " and $1");
  }
}
