package descent.authoring;

import descent.course.Dialect;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.rules.Rule;
import descent.rules.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the libraries' forms of a rule from a descriptor's {@code page}, if it has one. */
final class Dialects {
  private Dialects() {}

  static List<Dialect> in(Descriptor descriptor, List<Exercise> course) {
    if (descriptor.yaml().find("page").isEmpty()) {
      return course.stream()
          .filter(e -> e.id().equals(descriptor.id()) && e.optimizer() != null && !e.derived())
          .map(Dialect::of)
          .toList();
    }
    Optional<YamlNode> page =
        descriptor.yaml().find("page").filter(node -> node.find("forms").isPresent());
    List<Dialect> dialects = new ArrayList<>();
    for (YamlNode form : page.map(node -> node.get("forms").entries().values()).orElse(List.of())) {
      List<String> lines = form.list().stream().map(YamlNode::text).toList();
      Exercise owner =
          course.stream()
              .filter(
                  e ->
                      e.optimizer() != null
                          && e.optimizer()
                              .rule()
                              .all()
                              .toList()
                              .equals(Rule.linesOf(String.join("\n", lines))))
              .findFirst()
              .orElseGet(
                  () ->
                      course.stream()
                          .filter(e -> e.id().equals(descriptor.id()))
                          .findFirst()
                          .orElseThrow());
      OptimizerFacts facts = withOwnSettings(owner.optimizer(), String.join("\n", lines));
      List<YamlNode> rows =
          page.get().get("rows").entries().values().stream()
              .filter(row -> row.list().get(0).text().equals(form.name()))
              .toList();
      List<String> starts =
          facts.rule().state().stream()
              .filter(symbol -> rows.stream().anyMatch(row -> sets(row, symbol)))
              .toList();
      List<String> libraries = rows.stream().map(YamlNode::name).toList();
      // Where few libraries start above 0, the plain form is the simpler account of a log.
      if (2
              * rows.stream()
                  .filter(row -> starts.stream().anyMatch(symbol -> sets(row, symbol)))
                  .count()
          <= rows.size()) {
        dialects.add(new Dialect(owner.id(), form.name(), libraries, facts, List.of(), null));
      }
      if (!starts.isEmpty()) {
        dialects.add(new Dialect(owner.id(), form.name(), libraries, facts, starts, null));
      }
    }
    return dialects;
  }

  private static boolean sets(YamlNode row, String symbol) {
    return row.list().get(1).text().contains(symbol + " = ");
  }

  /** The forms of momentum call it μ, where an exercise may call it γ. */
  private static OptimizerFacts withOwnSettings(OptimizerFacts own, String lines) {
    List<Setting> settings = own.settings();
    String renamed =
        settings.size() == 1 && lines.contains("μ")
            ? lines.replace("μ", settings.get(0).symbol())
            : lines;
    return new OptimizerFacts(own.rate(), settings, renamed);
  }
}
