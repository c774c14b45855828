package descent.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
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
 *
 * @param starts where state starts, if not at 0
 * @param lines what each step does
 */
public record Rule(List<Setting> settings, List<Line> starts, List<Line> lines) {
  private static final Pattern LINE =
      Pattern.compile("\\s*([^\\s<←=]+)\\s*(<-|←|=|\\sstarts\\s+at\\b)(.*)");
  private static final List<String> GIVEN = List.of(Symbols.THETA, Symbols.GRADIENT, Symbols.RATE);

  /** What a line does with its value. */
  public enum Kind {
    /** Keeps it from step to step. */
    STORES("←", "\\leftarrow"),
    /** Names it for this step. */
    NAMES("=", "="),
    /** Has state begin with it. Its θ, g and η are those of the first step. */
    STARTS("starts at", "\\ \\text{starts at}\\");

    private final String text;
    private final String latex;

    Kind(String text, String latex) {
      this.text = text;
      this.latex = latex;
    }
  }

  /** A symbol, and the value that it is given. */
  public record Line(String target, Kind kind, Expression value) {
    public boolean stored() {
      return kind == Kind.STORES;
    }

    /** Says whether it needs θ, g or η, which a constructor does not have. */
    public boolean usesTheStep() {
      return value.symbols().anyMatch(GIVEN::contains);
    }

    public String text() {
      return target + " " + kind.text + " " + value.text();
    }

    /** Has {@code &} after its symbol. */
    public String latex() {
      return Symbols.latex(target) + " &" + kind.latex + " " + Typesetter.LATEX.set(value);
    }

    public Line with(Expression other) {
      return new Line(target, kind, other);
    }
  }

  /** Sorts lines of any kind into starts and steps. */
  public static Rule of(List<Setting> settings, Collection<Line> all) {
    return new Rule(
        List.copyOf(settings),
        all.stream().filter(line -> line.kind == Kind.STARTS).toList(),
        all.stream().filter(line -> line.kind != Kind.STARTS).toList());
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
    Rule rule = of(settings, lines.values());
    Set<String> known = new LinkedHashSet<>(GIVEN);
    settings.forEach(setting -> known.add(setting.symbol()));
    Set<String> beforehand = Set.copyOf(known);
    known.addAll(rule.state());
    Set<String> started = new HashSet<>();
    lines.forEach(
        (number, line) -> {
          if (line.kind == Kind.STARTS) {
            rule.vetStart(line, number, beforehand, started);
          } else {
            rule.vet(line, number, known);
          }
        });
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
    Matcher sides = LINE.matcher(Symbols.regular(text));
    if (!sides.matches() || !Notation.isName(sides.group(1))) {
      throw new RuleError(
          number,
          "a line must be 'name <- value' or 'name = value'. State may also have 'name starts at value'.");
    }
    String target = Symbols.of(sides.group(1));
    Expression value =
        Notation.parse(sides.group(3), number)
            .rewrite(
                part ->
                    part instanceof Expression.Name name && byName.containsKey(name.symbol())
                        ? new Expression.Name(byName.get(name.symbol()))
                        : null);
    Kind kind =
        switch (sides.group(2)) {
          case "=" -> Kind.NAMES;
          case "<-", "←" -> Kind.STORES;
          default -> Kind.STARTS;
        };
    return new Line(byName.getOrDefault(target, target), kind, value);
  }

  private void vetStart(Line start, int number, Set<String> known, Set<String> started) {
    String name = Symbols.spelt(start.target);
    if (!state().contains(start.target)) {
      throw new RuleError(
          number, name + " is not state. Only a name of your own that is set with <- has a start.");
    } else if (!started.add(start.target)) {
      throw new RuleError(number, name + " has a start already. Keep one of the two.");
    } else if (!start.value.symbols().allMatch(known::contains)
        || start.value.parts().anyMatch(part -> part.is(Operator.GRADIENT))) {
      throw new RuleError(
          number, "a start may use only numbers, settings, and the first theta, g and eta.");
    }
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
    if (!line.stored() && (line.target.equals(Symbols.THETA) || state().contains(line.target))) {
      throw new RuleError(number, name + " lasts from step to step, so set it with <-, not =.");
    }
    known.add(line.target);
  }

  /** Returns the symbols that last from step to step, θ aside. */
  public List<String> state() {
    return lines.stream()
        .filter(line -> line.stored() && !GIVEN.contains(line.target))
        .map(Line::target)
        .distinct()
        .toList();
  }

  /** Returns the value with which a piece of state begins. */
  public Expression startOf(String symbol) {
    return starts.stream()
        .filter(start -> start.target.equals(symbol))
        .map(Line::value)
        .findFirst()
        .orElse(new Expression.Constant(0));
  }

  /** Returns the line that counts the steps from 1, if it comes before the count is used. */
  public Optional<Line> counter() {
    return lines.stream()
        .filter(line -> line.text().equals(line.target + " ← " + line.target + " + 1"))
        .filter(line -> all().filter(other -> other.target.equals(line.target)).count() == 1)
        .filter(
            line ->
                lines.subList(0, lines.indexOf(line)).stream()
                    .flatMap(earlier -> earlier.value.symbols())
                    .noneMatch(line.target::equals))
        .findFirst();
  }

  /** Returns the starts, and then the steps. */
  public Stream<Line> all() {
    return Stream.concat(starts.stream(), lines.stream());
  }

  public Stream<Expression> parts() {
    return all().flatMap(line -> line.value.parts());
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

  /**
   * Says whether it takes the gradient only at θ, so that a list of gradients decides its steps.
   */
  public boolean isPlain() {
    return parts().noneMatch(part -> part.is(Operator.GRADIENT));
  }

  /** Returns the gradient, and then what each line works out. */
  public List<String> symbolsOfAStep() {
    return Stream.concat(Stream.of(Symbols.GRADIENT), lines.stream().map(Line::target))
        .distinct()
        .toList();
  }

  public List<String> text() {
    return all().map(Line::text).toList();
  }

  public List<String> latex() {
    return all().map(Line::latex).toList();
  }

  /** Returns the rule with {@link Expression#rewrite} applied to every line. */
  public Rule rewrite(UnaryOperator<Expression> change) {
    return of(settings, all().map(line -> line.with(line.value.rewrite(change))).toList());
  }

  public Rule with(int index, Line line) {
    List<Line> changed = new ArrayList<>(lines);
    changed.set(index, line);
    return new Rule(settings, starts, changed);
  }
}
