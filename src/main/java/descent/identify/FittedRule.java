package descent.identify;

import descent.course.Dialect;
import descent.io.Phrases;
import descent.io.Text;
import descent.rules.Digits;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * One rule that fits.
 *
 * @param groups one, unless the parameters differ in their settings. The first has the most on
 * @param undetermined the settings that the first group's steps do not fix to 1%
 * @param error the size of what is unexplained, as a share of that of the steps
 */
record FittedRule(
    Candidate candidate,
    List<Group> groups,
    List<String> undetermined,
    List<String> remarks,
    double error) {
  private static final int NAMES_SHOWN = 4;

  /** Its settings are numbers, or true for an option that takes none. */
  record Group(List<String> parameters, Map<String, Object> settings) {}

  /** Takes the parameters' names in the order in which to list them. */
  static FittedRule of(Account account, Log log, Set<String> names) {
    List<Reading> readings = account.fits().stream().map(Reading::of).toList();
    List<Account.Place> places = readings.size() == 1 ? null : account.places(log);
    Map<String, Map<String, Object>> settingsOf = new HashMap<>();
    for (int k = 0; k < log.series().size(); k++) {
      Log.Series series = log.series().get(k);
      settingsOf.put(
          series.name(),
          readings.get(places == null ? 0 : places.get(k).group()).settingsFor(series));
    }
    Map<Map<String, Object>, List<String>> members = new LinkedHashMap<>();
    names.forEach(
        name -> members.computeIfAbsent(settingsOf.get(name), any -> new ArrayList<>()).add(name));
    List<Group> groups =
        members.entrySet().stream()
            .map(group -> new Group(group.getValue(), group.getKey()))
            .sorted(Comparator.comparingInt(group -> off(group.settings)))
            .toList();
    Reading first =
        Collections.min(readings, Comparator.comparingInt(reading -> off(reading.settings())));
    double error = account.fits().stream().mapToDouble(Attempt::error).max().orElseThrow();
    return new FittedRule(
        account.candidate(),
        groups,
        first.undetermined(),
        remarks(account.candidate(), log),
        Digits.rounded(error, 2));
  }

  private static int off(Map<String, Object> settings) {
    return Collections.frequency(settings.values(), 0.0);
  }

  private static List<String> remarks(Candidate candidate, Log log) {
    List<String> remarks = new ArrayList<>();
    if (log.hasRates()
        && Arrays.stream(log.series().get(0).rate().values()).distinct().count() > 1) {
      remarks.add("The rate changes as it is logged, and η is its highest.");
    }
    String momentum = candidate.momentum().map(Setting::symbol).orElse(null);
    if (candidate.cycles()) {
      remarks.add(
          momentum
              + " is its first value. It falls as the rate rises, as under OneCycleLR or CyclicLR.");
    } else if (momentum != null && log.hasMomentum()) {
      remarks.add("The momentum changes as it is logged, and " + momentum + " is its first.");
    }
    return remarks;
  }

  List<String> libraries() {
    return candidate.offers().stream().map(Dialect.Offer::library).toList();
  }

  String text() {
    StringJoiner text = new StringJoiner("\n");
    String libraries = libraries().isEmpty() ? "" : ", as in " + String.join(", ", libraries());
    text.add(
        Text.sentence(candidate.name() + libraries + (values(groups.get(0)).isEmpty() ? "" : ":")));
    for (Group group : groups) {
      String values = values(group) + (groups.size() == 1 ? "" : " for " + few(group.parameters));
      if (!values.isEmpty()) {
        text.add(values);
      }
    }
    Stream.concat(remarks.stream(), Stream.ofNullable(candidate.dialect().mistake()))
        .forEach(remark -> text.add(Text.sentence(remark)));
    text.add("\n" + String.join("\n", candidate.rule().text()).indent(4).stripTrailing());
    if (!undetermined.isEmpty()) {
      String symbols =
          undetermined.stream()
              .map(this::symbol)
              .flatMap(Optional::stream)
              .collect(Collectors.joining(", "));
      text.add("\n" + Text.sentence("The log does not determine " + symbols + ". " + remedy()));
    }
    return text.toString();
  }

  private String values(Group group) {
    List<String> values = new ArrayList<>();
    group.settings.forEach(
        (name, value) ->
            symbol(name)
                .ifPresent(
                    symbol ->
                        values.add(
                            symbol
                                + (undetermined.contains(name) ? " ≈ " : " = ")
                                + Digits.of((Double) value, 9))));
    return String.join(", ", values);
  }

  private static String few(List<String> names) {
    return Phrases.listed(
        names.stream().map(name -> Text.oneLine(StringUtils.abbreviate(name, 40))).toList(),
        NAMES_SHOWN,
        ", ");
  }

  private String remedy() {
    if (candidate.jumps()) {
      return "A sign shows only bounds on what is inside it.";
    }
    List<Setting> loose =
        candidate.rule().settings().stream().filter(s -> undetermined.contains(s.name())).toList();
    if (loose.stream().anyMatch(this::isAnOptionsStart)) {
      return "A start above 0 acts much as ε does, and inside one root just the same.";
    }
    Optional<Setting> twin = candidate.twinOfAnOption();
    if (twin.isPresent()) {
      return "A weight_decay acts almost as %1$s does, so %1$s may stand for the sum of the two."
          .formatted(twin.orElseThrow().symbol());
    }
    if (candidate.isPinned()) {
      return "PyTorch's defaults fit.";
    }
    if (loose.stream().noneMatch(candidate.settings()::contains)) {
      return "That has no effect on θ.";
    }
    return loose.stream().anyMatch(s -> s.symbol().equals("ε"))
        ? "ε shows where the first gradients are about as small as it is."
        : "More steps or more digits may show more.";
  }

  private boolean isAnOptionsStart(Setting setting) {
    return !candidate.dialect().facts().rule().settings().contains(setting)
        && candidate.rule().starts().stream()
            .anyMatch(start -> start.value().symbols().anyMatch(setting.symbol()::equals));
  }

  /** Returns none for a flag, or for a setting's second name. */
  private Optional<String> symbol(String name) {
    Map<String, String> symbols =
        new HashMap<>(Map.of(Unknown.RATE, Symbols.RATE, Cycle.BASE, Cycle.BASE));
    candidate.rule().settings().forEach(setting -> symbols.put(setting.name(), setting.symbol()));
    return Optional.ofNullable(symbols.get(name));
  }
}
