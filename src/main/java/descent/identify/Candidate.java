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
  private final Map<String, Double> pinned;
  private final Rule rule;
  private final Run blank;
  private final List<Setting> settings;
  private final boolean jumps;

  /** With {@code cycles}, a scheduler moves the momentum against the rate. */
  Candidate(Dialect dialect, List<Option> options, boolean cycles) {
    this(dialect, options, cycles, Map.of());
  }

  private Candidate(
      Dialect dialect, List<Option> options, boolean cycles, Map<String, Double> pinned) {
    this.dialect = dialect;
    this.options = options;
    this.cycles = cycles;
    this.pinned = pinned;
    rule = Option.compose(dialect.facts().rule(), options);
    blank = new Run(rule, 1, rule.usualSettings());
    rule.settings().forEach(s -> blank.set(s.symbol(), pinned.getOrDefault(s.name(), s.usual())));
    settings =
        settingsBehind(new Expression.Name(Symbols.THETA)).stream()
            .filter(setting -> !pinned.containsKey(setting.name()))
            .toList();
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

  /** Returns the settings that can show in θ, and are not pinned. */
  List<Setting> settings() {
    return settings;
  }

  /** Says whether a setting is inside a sign, so that a step has no slope along it. */
  boolean jumps() {
    return jumps;
  }

  /** Returns the setting that a scheduler takes for the momentum. */
  Optional<Setting> momentum() {
    return rule.settings().stream().filter(s -> s.symbol().matches("μ|β₁")).findFirst();
  }

  /** Returns a setting that a library's option, which is off here, would only add to. */
  Optional<Setting> twinOfAnOption() {
    List<String> offered = offers().stream().flatMap(offer -> offer.options().stream()).toList();
    List<String> symbols =
        Dialect.options().stream()
            .filter(option -> option.setting() != null && offered.contains(option.id()))
            .filter(option -> options.stream().noneMatch(on -> on.id().equals(option.id())))
            .map(option -> option.setting().symbol())
            .toList();
    return dialect.facts().settings().stream()
        .filter(own -> symbols.contains(own.symbol()))
        .findFirst();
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

  /** Returns it with PyTorch's defaults for the rule's own settings. */
  Optional<Candidate> atDefaults() {
    return pyTorchs()
        .map(this::defaultsOf)
        // A default of 0 turns it into a simpler rule.
        .filter(defaults -> !defaults.isEmpty() && !defaults.containsValue(0.0))
        .map(defaults -> new Candidate(dialect, options, cycles, defaults));
  }

  boolean isPinned() {
    return !pinned.isEmpty();
  }

  boolean isPyTorchs() {
    return pyTorchs().isPresent();
  }

  private Optional<Dialect.Offer> pyTorchs() {
    return offers().stream().filter(offer -> offer.library().equals("PyTorch")).findFirst();
  }

  /** Returns how many things it must suppose. */
  int cost() {
    // A rule that passes over zeros is a plainer one wherever the log has none.
    boolean masks = rule.parts().anyMatch(part -> part.is(Operator.UNEQUAL));
    long flags = options.stream().filter(option -> option.setting() == null).count();
    return settings.size() + (int) flags + (cycles ? 2 : 0) + (masks ? 1 : 0);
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
