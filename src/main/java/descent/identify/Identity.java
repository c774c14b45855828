package descent.identify;

import com.google.gson.GsonBuilder;
import descent.course.Dialect;
import descent.io.Text;
import descent.rules.Digits;
import descent.rules.Operator;
import descent.rules.Setting;
import descent.rules.Symbols;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/**
 * What a log shows.
 *
 * @param matches the simplest rules that explain every step, which the log cannot tell apart
 * @param notes what would tell them apart, or else why there are none
 */
public record Identity(List<Match> matches, List<String> notes) {
  private static final int FORMAT = 1;

  /**
   * One rule that fits.
   *
   * @param settings those that the log determines to 1%
   * @param error the size of what is unexplained, as a share of that of the steps
   */
  public record Match(
      Dialect dialect, Map<String, Double> settings, List<String> undetermined, double error) {
    static Match of(Attempt fit) {
      Map<String, Double> settings = new LinkedHashMap<>();
      List<String> undetermined = new ArrayList<>();
      Log log = fit.model().log();
      if (log.hasRates()) {
        settings.put("rate", log.series().get(0).rate().values()[0]);
      }
      double[] values = fit.values();
      for (int k = 0; k < values.length; k++) {
        String name = fit.model().unknowns().get(k).name();
        if (Double.isNaN(values[k])) {
          undetermined.add(name);
        } else {
          settings.put(name, values[k]);
        }
      }
      return new Match(
          fit.model().dialect(),
          settings,
          undetermined,
          Double.parseDouble(Digits.of(fit.error(), 2)));
    }

    private String text() {
      String values =
          settings.entrySet().stream()
              .map(e -> symbol(e.getKey()) + " = " + Digits.of(e.getValue(), 9))
              .collect(Collectors.joining(", "));
      String text =
          Text.sentence(
                  name(dialect)
                      + (dialect.libraries().isEmpty()
                          ? ""
                          : ", as in " + String.join(", ", dialect.libraries()))
                      + (values.isEmpty() ? "" : ":"))
              + (values.isEmpty() ? "" : "\n" + values)
              + (dialect.mistake() == null ? "" : "\n" + Text.sentence(dialect.mistake()))
              + "\n\n"
              + String.join("\n", dialect.facts().rule().text()).indent(4).stripTrailing();
      return undetermined.isEmpty()
          ? text
          : text
              + "\n\n"
              + Text.sentence(
                  "The log does not determine "
                      + undetermined.stream().map(this::symbol).collect(Collectors.joining(", "))
                      + ". "
                      + remedy());
    }

    private String remedy() {
      if (dialect.facts().rule().parts().anyMatch(part -> part.is(Operator.SIGN))) {
        return "A sign shows only bounds on what is inside it.";
      }
      if (undetermined.stream().anyMatch(name -> name.startsWith("start"))) {
        return "A start above 0 acts much as ε does, and inside one root just the same.";
      }
      return dialect.facts().settings().stream()
              .anyMatch(s -> s.isGuard() && undetermined.contains(s.name()))
          ? "Gradients about as small as ε would, in the first steps."
          : "More steps or more digits would.";
    }

    private String symbol(String name) {
      return name.equals("rate")
          ? Symbols.RATE
          : dialect.facts().settings().stream()
              .filter(s -> s.name().equals(name))
              .map(Setting::symbol)
              .findFirst()
              .orElse("the " + name);
    }
  }

  static String name(Dialect dialect) {
    return dialect.mistake() != null
        ? dialect.rule() + " with a known mistake (" + dialect.form() + ")"
        : dialect.rule() + ", in the form “" + dialect.form() + "”";
  }

  public String text() {
    StringJoiner text = new StringJoiner("\n\n");
    if (matches.size() > 1) {
      text.add(matches.size() + " rules fit this log equally well.");
    }
    matches.forEach(match -> text.add(match.text()));
    notes.forEach(note -> text.add(Text.sentence(note)));
    return Text.printable(text.toString());
  }

  public String json() {
    List<Map<String, Object>> entries = new ArrayList<>();
    for (Match match : matches) {
      Map<String, Object> entry = new LinkedHashMap<>();
      entry.put("rule", match.dialect.rule());
      entry.put("form", match.dialect.form());
      entry.put("libraries", match.dialect.libraries());
      entry.put("settings", match.settings);
      entry.put("undetermined", match.undetermined);
      entry.put("error", match.error);
      entry.put("mistake", match.dialect.mistake());
      entries.add(entry);
    }
    Map<String, Object> all = new LinkedHashMap<>(Map.of("format", FORMAT));
    all.put("matches", entries);
    all.put("notes", notes);
    return new GsonBuilder().serializeNulls().disableHtmlEscaping().create().toJson(all);
  }
}
