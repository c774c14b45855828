package descent.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An optimizer's rule, read from the very lines that a person reads. It can be run as well as
 * typeset, which is how a lesson, a page's mathematics, the checks and a trace stay one rule.
 */
public record Rule(List<Setting> settings, List<Line> lines) {
  private static final Pattern LINE = Pattern.compile("\\s*([^\\s<←=]+)\\s*(<-|←|=)(.*)");
  private static final List<String> GIVEN = List.of(Symbols.THETA, Symbols.GRADIENT, Symbols.RATE);

  /** {@code stored} tells state, written with ←, from a name for this step, written with =. */
  public record Line(String target, boolean stored, Expression value) {
    public String text() {
      return target + (stored ? " ← " : " = ") + value.text();
    }

    /** Has {@code &} before its arrow or equals sign. */
    public String latex() {
      return Symbols.latex(target)
          + (stored ? " &\\leftarrow " : " &= ")
          + Typesetter.LATEX.set(value);
    }

    public Line with(Expression other) {
      return new Line(target, stored, other);
    }
  }

  /**
   * Reads a line for each step of the rule. Empty lines, and comments after #, are passed over.
   *
   * @throws RuleError for anything that is not plainly a rule, such as a name that nothing sets
   */
  public static Rule parse(String text, List<Setting> settings) {
    Map<String, String> byName = new HashMap<>();
    settings.forEach(setting -> byName.put(Symbols.of(setting.name()), setting.symbol()));
    Map<Integer, Line> lines = new TreeMap<>();
    List<String> typed = text.lines().map(line -> line.replaceFirst("#.*", "")).toList();
    for (int i = 0; i < typed.size(); i++) {
      if (!typed.get(i).isBlank()) {
        lines.put(i, line(typed.get(i), i, byName));
      }
    }
    Rule rule = new Rule(List.copyOf(settings), List.copyOf(lines.values()));
    Set<String> known = new LinkedHashSet<>(GIVEN);
    settings.forEach(setting -> known.add(setting.symbol()));
    known.addAll(rule.state());
    lines.forEach((number, line) -> rule.vet(line, number, known));
    if (rule.lines.stream().noneMatch(line -> line.target.equals(Symbols.THETA))) {
      throw new RuleError(0, "the rule never moves theta. End it with a line theta <- ...");
    }
    return rule;
  }

  /** Reads lines about any names at all, such as the entries of a small problem. */
  public static List<Line> linesOf(String text) {
    return text.lines().map(line -> line(line, 0, Map.of())).toList();
  }

  private static Line line(String text, int number, Map<String, String> byName) {
    Matcher sides = LINE.matcher(text);
    if (!sides.matches() || !Notation.isName(sides.group(1))) {
      throw new RuleError(number, "a line must be 'name <- value' or 'name = value'.");
    }
    String target = Symbols.of(sides.group(1));
    Expression value =
        Notation.parse(sides.group(3), number)
            .rewrite(
                part ->
                    part instanceof Expression.Name name && byName.containsKey(name.symbol())
                        ? new Expression.Name(byName.get(name.symbol()))
                        : null);
    return new Line(byName.getOrDefault(target, target), !sides.group(2).equals("="), value);
  }

  private void vet(Line line, int number, Set<String> known) {
    Optional<String> unknown = line.value.symbols().filter(s -> !known.contains(s)).findFirst();
    if (unknown.isPresent()) {
      String help =
          unknown.get().equals("t")
              ? "To count the steps, begin with t <- t + 1."
              : "The known names are "
                  + known.stream().map(Symbols::spelt).collect(Collectors.joining(", "))
                  + ".";
      throw new RuleError(
          number, "'" + Symbols.spelt(unknown.get()) + "' is unknown here. " + help);
    }
    String name = Symbols.spelt(line.target);
    if (settings.stream().anyMatch(setting -> setting.symbol().equals(line.target))) {
      throw new RuleError(number, name + " is a setting, which cannot change. Use a new name.");
    }
    if (!line.stored && (line.target.equals(Symbols.THETA) || state().contains(line.target))) {
      throw new RuleError(number, name + " lasts from step to step, so set it with <-, not =.");
    }
    known.add(line.target);
  }

  /** Returns the symbols that last from step to step, θ aside. Each starts at 0. */
  public List<String> state() {
    return lines.stream()
        .filter(line -> line.stored && !GIVEN.contains(line.target))
        .map(Line::target)
        .distinct()
        .toList();
  }

  public Stream<Expression> parts() {
    return lines.stream().flatMap(line -> line.value.parts());
  }

  public double[] usualSettings() {
    return settings.stream().mapToDouble(Setting::usual).toArray();
  }

  /** Returns settings that are all different, and each large enough to show. */
  public double[] oddSettings() {
    return IntStream.range(0, settings.size()).mapToDouble(k -> settings.get(k).odd(k)).toArray();
  }

  /** Returns words such as "β = 0.9, ε = 1e-8". */
  public String describe(double[] values) {
    return IntStream.range(0, values.length)
        .mapToObj(k -> settings.get(k).symbol() + " = " + Digits.of(values[k]))
        .collect(Collectors.joining(", "));
  }

  public List<String> text() {
    return lines.stream().map(Line::text).toList();
  }

  public List<String> latex() {
    return lines.stream().map(Line::latex).toList();
  }

  /** Returns the rule with {@link Expression#rewrite} applied to every line. */
  public Rule rewrite(UnaryOperator<Expression> change) {
    return new Rule(
        settings, lines.stream().map(line -> line.with(line.value.rewrite(change))).toList());
  }

  public Rule with(int index, Line line) {
    List<Line> changed = new ArrayList<>(lines);
    changed.set(index, line);
    return new Rule(settings, changed);
  }
}
