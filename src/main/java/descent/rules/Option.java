package descent.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A library's option: a part that composes with any rule that it fits.
 *
 * @param setting the number that it takes, or null
 * @param also PyTorch's name for a setting that has another here
 * @param excludes the id of an option that cannot be on with it, or null
 * @param makes by a rule's id, that of the exercise which is that rule with this option
 * @param calls by library, arguments that turn it on
 */
public record Option(
    String id,
    String says,
    Setting setting,
    Map<String, String> also,
    String excludes,
    Map<String, String> makes,
    List<Way> ways,
    Map<String, Map<String, Object>> calls) {
  /** In a way's lines, this stands for whatever the rule has in its place. */
  private static final Expression ANYTHING = new Expression.Name("X");

  /**
   * How it changes a rule.
   *
   * @param at the line that its own replace, or null if they come first
   * @param later a name, and what stands for it in the lines below, or null
   */
  public record Way(String at, List<String> lines, String later) {}

  public Option {
    also = Objects.requireNonNullElse(also, Map.of());
    makes = Objects.requireNonNullElse(makes, Map.of());
  }

  /** Returns a rule with these options on, which act in the order given. */
  public static Rule compose(Rule rule, List<Option> options) {
    Rule composed = rule;
    for (int k = options.size() - 1; k >= 0; k--) {
      composed = options.get(k).on(composed);
    }
    return composed;
  }

  /** Returns those of PyTorch's arguments that are just true when it is on. */
  public List<String> flags() {
    return calls.getOrDefault("PyTorch", Map.of()).entrySet().stream()
        .filter(argument -> argument.getValue() instanceof Boolean)
        .map(Map.Entry::getKey)
        .toList();
  }

  private Rule on(Rule rule) {
    List<Rule.Line> lines = rule.all().toList();
    List<Setting> settings = new ArrayList<>(rule.settings());
    Map<Expression, Expression> meanings = new HashMap<>();
    if (setting != null) {
      boolean taken = rule.parts().anyMatch(new Expression.Name(setting.symbol())::equals);
      String symbol = setting.symbol() + (taken ? "₂" : "");
      settings.add(new Setting(setting.name(), symbol, setting.usual(), setting.interval()));
      meanings.put(new Expression.Name(setting.symbol()), new Expression.Name(symbol));
    }
    for (Way way : ways) {
      if (way.at == null) {
        return Rule.of(settings, changed(way, meanings, List.of(), lines));
      }
      Rule.Line wanted = Rule.linesOf(way.at).get(0);
      for (int i = 0; i < lines.size(); i++) {
        if (lines.get(i).target().equals(wanted.target())
            && matches(wanted.value(), lines.get(i).value(), meanings)) {
          return Rule.of(
              settings,
              changed(way, meanings, lines.subList(0, i), lines.subList(i + 1, lines.size())));
        }
      }
    }
    throw new RuleError(0, "the option " + id + " fits no line of this rule.");
  }

  private static List<Rule.Line> changed(
      Way way, Map<Expression, Expression> meanings, List<Rule.Line> above, List<Rule.Line> below) {
    Map<Expression, Expression> later = new HashMap<>();
    Rule.linesOf(Objects.toString(way.later, ""))
        .forEach(line -> later.put(new Expression.Name(line.target()), line.value()));
    List<Rule.Line> lines = new ArrayList<>(above);
    Rule.linesOf(String.join("\n", way.lines))
        .forEach(line -> lines.add(line.with(line.value().rewrite(meanings::get))));
    below.forEach(line -> lines.add(line.with(line.value().rewrite(later::get))));
    return lines;
  }

  private static boolean matches(
      Expression wanted, Expression found, Map<Expression, Expression> meanings) {
    if (wanted.equals(ANYTHING)) {
      meanings.put(ANYTHING, found);
      return true;
    }
    return wanted instanceof Expression.Operation operation
        ? found.is(operation.operator())
            && IntStream.range(0, wanted.operands().size())
                .allMatch(k -> matches(wanted.operands().get(k), found.operands().get(k), meanings))
        : wanted.equals(found);
  }
}
