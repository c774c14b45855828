package descent.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * A mistake that follows from a rule alone, as the rule that it computes instead.
 *
 * @param says what a student who makes it is told
 */
public record Slip(String id, String says, Rule rule) {
  private static final int SEARCHED = 2000;
  private static final Expression ZERO = new Expression.Constant(0);

  /** In parts of a rule worked out. It is a count, and not a time, so that all machines agree. */
  private static final long MOST_WORK = 20_000_000;

  /** How many plain runs it costs to find a trial's steady part. */
  private static final int STEADYING = 20;

  /** Returns the slips in each setting, each piece of state, each function and each choice. */
  public static List<Slip> in(Rule rule) {
    List<Slip> slips = new ArrayList<>(sides(rule));
    slips.add(
        new Slip(
            "theta-unchanged",
            "The caller's θ never changes. Its entries have to be changed, in the array that is passed.",
            Rule.of(rule.settings(), List.of())));
    for (Setting setting : rule.settings()) {
      slips.add(
          new Slip(
              setting.name() + "-hard-coded",
              "Your steps are those for %s = %s, whatever the constructor is given."
                  .formatted(setting.symbol(), Digits.of(setting.usual())),
              replace(rule, setting.symbol(), setting.usual())));
    }
    slips.add(
        new Slip(
            "rate-ignored",
            "Your steps are those for a rate of 1, whatever rate is passed.",
            replace(rule, Symbols.RATE, 1)));
    rule.state().forEach(symbol -> slips.add(forgotten(rule, symbol)));
    for (Rule.Line start : rule.starts()) {
      if (!start.value().equals(ZERO)) {
        slips.add(
            new Slip(
                Symbols.spelt(start.target()) + "-starts-at-0",
                "Your %s starts at 0. In this rule it starts at %s."
                    .formatted(start.target(), start.value().text()),
                Rule.of(rule.settings(), rule.all().filter(line -> !line.equals(start)).toList())));
      }
    }
    for (Expression part : rule.parts().distinct().toList()) {
      if (part.is(Operator.SQRT) || part.is(Operator.ABS) || part.is(Operator.SIGN)) {
        slips.add(swap(rule, "function-dropped-" + slips.size(), part, part.operands().get(0)));
      }
    }
    return slips;
  }

  /** Returns a slip for each side of each max, min and conditional: always taking that side. */
  public static List<Slip> sides(Rule rule) {
    List<Slip> slips = new ArrayList<>();
    for (Expression part : rule.parts().toList()) {
      if (part instanceof Expression.Operation choice && choice.operator().chooses()) {
        int count = part.operands().size();
        for (Expression side : part.operands().subList(count - 2, count)) {
          slips.add(swap(rule, "one-side-" + (slips.size() + 1), part, side));
        }
      }
    }
    return slips;
  }

  /** Says whether nothing is left of the method: θ never moves, or its only state is forgotten. */
  public boolean lacks(Rule right) {
    return rule.lines().isEmpty() || (id.endsWith("-forgotten") && right.state().size() == 1);
  }

  /**
   * Finds, for each of a rule's slips by id, a trial on which it plainly differs from the rule. One
   * that never does is left out. The slips share the trials, and a bound on the work.
   */
  public static Map<String, Trial> exposures(Rule right) {
    Map<String, Trial> found = new LinkedHashMap<>();
    List<Slip> hidden = new ArrayList<>(in(right));
    long size = right.parts().count();
    long work = 0;
    Random random = new Random(1);
    for (int attempt = 0; attempt < SEARCHED && work < MOST_WORK && !hidden.isEmpty(); attempt++) {
      Trial trial = Trial.draw(right, random);
      double[][] path = trial.path(right);
      Trial steady = null;
      for (Slip slip : hidden) {
        int alike = Trial.stepsAlike(path, trial.path(slip.rule), 1e-6);
        if (alike < trial.steps()) {
          steady = steady == null ? trial.steadyPart(right) : steady;
          if (alike < steady.steps()) {
            found.put(slip.id, steady);
          }
        }
      }
      work += size * trial.steps() * (1 + hidden.size() + (steady == null ? 0 : STEADYING));
      hidden.removeIf(slip -> found.containsKey(slip.id));
    }
    return found;
  }

  private static Slip forgotten(Rule rule, String symbol) {
    Expression start = rule.startOf(symbol);
    List<Rule.Line> lines = new ArrayList<>(rule.lines());
    // Any other start is worked out from θ, so it has to come before θ moves.
    lines.add(
        start.equals(ZERO) ? lines.size() : 0, new Rule.Line(symbol, Rule.Kind.STORES, start));
    return new Slip(
        Symbols.spelt(symbol) + "-forgotten",
        "Each step acts as if %s were still %s. It has to last to the next call."
            .formatted(symbol, start.text()),
        new Rule(rule.settings(), rule.starts(), lines));
  }

  @SuppressWarnings("ReferenceEquality") // A choice that is written twice can be got wrong once.
  private static Slip swap(Rule rule, String id, Expression part, Expression instead) {
    return new Slip(
        id,
        "Your steps have " + instead.text() + " where the rule has " + part.text() + ".",
        rule.rewrite(found -> found == part ? instead : null));
  }

  private static Rule replace(Rule rule, String symbol, double value) {
    Expression name = new Expression.Name(symbol);
    return rule.rewrite(part -> part.equals(name) ? new Expression.Constant(value) : null);
  }
}
