package descent.authoring;

import descent.course.Dialect;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.rules.Rule;
import descent.rules.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the libraries' forms of a rule from a descriptor's {@code page}, if it has one. */
final class Dialects {
  private Dialects() {}

  static List<Dialect> in(Descriptor descriptor, List<Exercise> course) {
    Exercise own =
        course.stream().filter(e -> e.id().equals(descriptor.id())).findFirst().orElseThrow();
    Optional<YamlNode> page = descriptor.yaml().find("page");
    if (page.isEmpty()) {
      return own.optimizer() == null || own.derived() ? List.of() : List.of(Dialect.of(own));
    }
    List<Dialect> dialects = new ArrayList<>();
    for (YamlNode form :
        page.get().find("forms").map(f -> f.entries().values()).orElse(List.of())) {
      String lines =
          form.isList()
              ? form.list().stream().map(YamlNode::text).collect(Collectors.joining("\n"))
              : String.join("\n", own.optimizer().rule().text());
      Exercise owner =
          course.stream()
              .filter(e -> e.optimizer() != null)
              .filter(e -> e.optimizer().rule().all().toList().equals(Rule.linesOf(lines)))
              .findFirst()
              .orElse(own);
      List<Dialect.Offer> offers =
          page.get().get("rows").entries().values().stream()
              .filter(row -> row.list().get(0).text().equals(form.name()))
              .map(Dialects::offer)
              .toList();
      dialects.add(
          new Dialect(
              own.id(), owner.id(), form.name(), offers, factsOf(owner.optimizer(), lines), null));
    }
    return dialects;
  }

  private static Dialect.Offer offer(YamlNode row) {
    Map<String, Double> defaults = new LinkedHashMap<>();
    Pattern.compile("(\\S+) = ([^?,]+)")
        .matcher(row.list().get(1).text())
        .results()
        .forEach(pair -> defaults.put(pair.group(1), Double.valueOf(pair.group(2))));
    return new Dialect.Offer(
        row.name(), defaults, row.list().stream().skip(2).map(YamlNode::text).toList());
  }

  /** The forms of momentum call it μ, where an exercise may call it γ. */
  private static OptimizerFacts factsOf(OptimizerFacts own, String lines) {
    List<Setting> settings = own.settings();
    if (settings.size() == 1 && lines.contains("μ")) {
      Setting only = settings.get(0);
      settings = List.of(new Setting(only.name(), "μ", only.usual(), only.interval()));
    }
    return new OptimizerFacts(own.rate(), settings, lines);
  }
}
