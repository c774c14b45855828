package descent.diagnosis;

import java.util.List;
import java.util.Set;

/**
 * What has been shown of a wrong answer, for its credit to rest on.
 *
 * @param lacks whether its known mistake is without what the exercise teaches
 * @param otherRule the id of another exercise whose rule it follows, or null
 * @param traced whether the rule, with its formulas in it, does all that it does
 * @param absent the symbols of the rule that it does without
 * @param edits the line of each edit that mends what is written, or null if no mend was found
 * @param unwritten the share of its methods that are still the stub's
 * @param passesAnExample whether any check with known results passes, as filler may pass the others
 * @param held the share of the lesson's symbols whose values it holds
 */
public record Grounds(
    boolean lacks,
    String otherRule,
    boolean traced,
    Set<String> absent,
    List<Integer> edits,
    double unwritten,
    boolean passesAnExample,
    double held) {}
