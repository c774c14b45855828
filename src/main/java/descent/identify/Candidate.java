package descent.identify;

import descent.course.Dialect;
import descent.rules.Expression;
import descent.rules.Operator;
import descent.rules.Option;
import descent.rules.Rule;
import descent.rules.Run;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One rule to try on a log: a dialect, with some of a library's options on. */
final class Candidate {
  private final Dialect dialect;
  private final List<Option> options;
  private final boolean cycles;
  private final Rule rule;
  private final Run blank;
  private final List<Setting> settings;
  private final boolean jumps;

  /** With {@code cycles}, a scheduler moves the momentum against the rate. */
  Candidate(Dialect dialect, List<Option> options, boolean cycles) {
    this.dialect = dialect;
    this.options = options;
    this.cycles = cycles;
    rule = Option.compose(dialect.facts().rule(), options);
    blank = new Run(rule, 1, rule.usualSettings());
    settings = settingsBehind(new Expression.Name(Symbols.THETA));
    jumps =
        rule.parts().anyMatch(part -> part.is(Operator.SIGN) && !settingsBehind(part).isEmpty());
  }

  /** Returns the settings that a value depends on, through any number of lines and steps. */
  private List<Setting> settingsBehind(Expression value) {
    Set<String> behind = value.symbols().collect(Collectors.toCollection(HashSet::new));
    for (int known = -1; known < behind.size(); ) {
      known = behind.size();
      for (Rule.Line line : rule.all().toList()) {
        if (behind.contains(line.target())) {
          line.value().symbols().forEach(behind::add);
        }
      }
    }
    return rule.settings().stream().filter(setting -> behind.contains(setting.symbol())).toList();
  }

  Dialect dialect() {
    return dialect;
  }

  List<Option> options() {
    return options;
  }

  boolean cycles() {
    return cycles;
  }

  Rule rule() {
    return rule;
  }

  Run start() {
    return blank.copy(null);
  }

  /** Returns the settings that can show in θ. */
  List<Setting> settings() {
    return settings;
  }

  /** Says whether a setting is inside a sign, so that a step has no slope along it. */
  boolean jumps() {
    return jumps;
  }

  /** Returns the setting that a scheduler takes for the momentum. */
  Optional<Setting> momentum() {
    return settings.stream().filter(s -> s.symbol().matches("μ|β₁")).findFirst();
  }

  boolean climbs() {
    return options.stream().anyMatch(option -> option.id().equals("maximize"));
  }

  /** Returns the rows of the libraries that can run it. */
  List<Dialect.Offer> offers() {
    List<String> ids = options.stream().map(Option::id).toList();
    return dialect.offers().stream().filter(offer -> offer.options().containsAll(ids)).toList();
  }

  /** Returns a library's defaults, by the settings' names. */
  Map<String, Double> defaultsOf(Dialect.Offer offer) {
    return settings.stream()
        .filter(setting -> offer.defaults().containsKey(setting.symbol()))
        .collect(
            Collectors.toMap(Setting::name, setting -> offer.defaults().get(setting.symbol())));
  }

  boolean isPyTorchs() {
    return offers().stream().anyMatch(offer -> offer.library().equals("PyTorch"));
  }

  /** Returns how many things it must suppose. */
  int cost() {
    return dialect.facts().settings().size() + options.size() + (cycles ? 2 : 0);
  }

  String name() {
    if (dialect.mistake() != null) {
      return dialect.rule() + " with a known mistake (" + dialect.form() + ")";
    }
    return ruleWithOptions() + ", in the form “" + dialect.form() + "”";
  }

  String ruleWithOptions() {
    List<String> parts = new ArrayList<>(options.stream().map(Option::id).toList());
    if (cycles) {
      parts.add("cycle_momentum");
    }
    return dialect.rule() + (parts.isEmpty() ? "" : " with " + String.join(" and ", parts));
  }
}
