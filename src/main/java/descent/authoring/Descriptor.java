package descent.authoring;

import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.io.BadInput;
import descent.io.Text;
import descent.rules.Expression;
import descent.rules.Limits;
import descent.rules.Rule;
import descent.rules.RuleError;
import descent.rules.Setting;
import descent.rules.Symbols;
import descent.rules.Trial;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** An exercise's {@code exercise.yaml}, read and validated. docs/authoring.md gives the format. */
public final class Descriptor {
  static final String FILE = "exercise.yaml";

  private static final int FORMAT = 1;
  private static final List<String> PLAIN_HINTS =
      List.of(
          "Read the lesson again, and work the first failing check's example on paper.",
          "Print your values on the way. The verdict shows what you printed in the failing check.",
          "Read the failing check in src/checks/: its name says what must hold.");

  /** These mean something else in a rule, in the stub, or as a flag of trace. */
  private static final Set<String> TAKEN =
      Set.of(
          ("theta g eta dimension objective learningRate rate start from gradients course help"
                  + " sqrt abs sign exp log max min then")
              .split(" "));

  private final YamlNode yaml;
  private final String className;
  private final OptimizerFacts optimizer;

  private Descriptor(Path file) {
    yaml = YamlNode.read(file);
    if (yaml.find("format").map(YamlNode::number).orElse(0.0) > FORMAT) {
      throw yaml.get("format").error("this format is from a newer Descent. Use that version.");
    }
    yaml.allowing(
        "format",
        "title",
        "class",
        "order",
        "points",
        "needs",
        "lesson",
        "hints",
        "rate",
        "settings",
        "rule",
        "derive",
        "subject",
        "source",
        "scene",
        "try",
        "page");
    requireNames(file.toString() + ":1: ", chapter(), id());
    className = yaml.get("class").text().strip();
    if (!className.matches("[A-Z][A-Za-z0-9]*")
        || className.matches("Optimizer|Objective|Math|Override")) {
      throw yaml.get("class")
          .error("'" + className + "' cannot be the class's name. Write it like MyRule.");
    }
    if (yaml.find("rule").isEmpty() && yaml.find("settings").isPresent()) {
      throw yaml.get("settings")
          .error("settings belong to a rule. Add the rule, or take them out.");
    }
    optimizer = yaml.find("rule").map(this::optimizer).orElse(null);
  }

  /** Reads every {@code <chapter>/<id>/exercise.yaml} in a folder, by order and then by name. */
  public static List<Descriptor> allIn(Path course) throws IOException {
    try (Stream<Path> files = Files.walk(course, 3, FileVisitOption.FOLLOW_LINKS)) {
      List<Descriptor> all = new ArrayList<>();
      for (Path file : files.sorted().toList()) {
        Path within = course.relativize(file);
        if (file.getFileName().toString().matches("(?i)exercise\\.ya?ml")
            && !within.toString().matches("[._].*")) {
          if (within.getNameCount() != 3) {
            throw new BadInput(
                file + " should be in " + course + "/<chapter>/<id>/. Move it there.");
          }
          all.add(new Descriptor(file));
        }
      }
      all.sort(
          Comparator.comparing(each -> each.yaml.find("order").map(YamlNode::number).orElse(1e9)));
      return all;
    }
  }

  static void requireNames(String place, String chapter, String id) {
    if (!chapter.matches("[a-z][a-z0-9_-]*")
        || SourceVersion.isKeyword(Exercise.packageOf(chapter))) {
      throw new BadInput(
          place
              + "the chapter '"
              + chapter
              + "' may have only small letters, digits and hyphens, and cannot spell a Java keyword.");
    }
    if (!id.matches("[a-z][a-z0-9_-]*")) {
      throw new BadInput(
          place + "the id '" + id + "' may have only small letters, digits and hyphens.");
    }
  }

  public Path folder() {
    return yaml.file().getParent();
  }

  public String id() {
    return folder().getFileName().toString();
  }

  String chapter() {
    return folder().getParent().getFileName().toString();
  }

  String className() {
    return className;
  }

  String file() {
    return "descent/" + Exercise.packageOf(chapter()) + "/" + className + ".java";
  }

  Optional<OptimizerFacts> optimizer() {
    return Optional.ofNullable(optimizer);
  }

  YamlNode yaml() {
    return yaml;
  }

  /** Returns a solution with the lesson in it, whose formulas are those of the rule. */
  public String withLesson(String solution) {
    return Lessons.put(
        solution,
        Text.oneLine(yaml.get("title").text()).strip(),
        yaml.find("lesson").map(YamlNode::text),
        optimizer().map(OptimizerFacts::rule).filter(rule -> !isDerived()));
  }

  private boolean isDerived() {
    String flag = yaml.find("derive").map(YamlNode::text).orElse("false").strip();
    if (!flag.matches("(?i)true|yes|on|false|no|off")) {
      throw yaml.get("derive").error("derive should be true or false.");
    }
    return flag.matches("(?i)true|yes|on");
  }

  /** Completes the exercise from a solution, which must parse. */
  Exercise exercise(String solution, boolean elective) {
    String stub = withLesson(Stubs.derive(solution));
    List<String> hints = yaml.all("hints").stream().map(hint -> hint.text().strip()).toList();
    return new Exercise(
        id(),
        chapter(),
        className,
        Text.oneLine(yaml.get("title").text()).strip(),
        yaml.find("points").map(points -> points.count(1_000_000)).orElse(10),
        yaml.all("needs").stream().map(need -> need.text().toLowerCase(Locale.ROOT)).toList(),
        hints.isEmpty() ? PLAIN_HINTS : hints,
        Lessons.in(stub),
        stub,
        yaml.find("source").map(YamlNode::text).orElse(null),
        isDerived(),
        elective,
        yaml.find("subject").map(YamlNode::text).orElse(null),
        optimizer,
        Shows.in(yaml, id(), optimizer),
        null,
        null);
  }

  private OptimizerFacts optimizer(YamlNode text) {
    if (yaml.all("settings").size() > Limits.SETTINGS) {
      throw yaml.get("settings")
          .error(
              "the limit is " + Limits.SETTINGS + " settings. Write some as numbers in the rule.");
    }
    List<Setting> settings = new ArrayList<>();
    yaml.all("settings").forEach(entry -> settings.add(setting(entry, settings)));
    double rate = yaml.find("rate").map(YamlNode::number).orElse(0.01);
    if (rate <= 0) {
      throw yaml.get("rate").error("rate should be above 0.");
    }
    RuleLines lines = new RuleLines(text);
    OptimizerFacts facts;
    Rule rule;
    try {
      facts = new OptimizerFacts(rate, settings, lines.text());
      rule = facts.rule();
    } catch (RuleError e) {
      throw lines.locate(e);
    }
    for (int k = 0; k < settings.size(); k++) {
      Expression name = new Expression.Name(settings.get(k).symbol());
      if (rule.parts().noneMatch(name::equals)) {
        throw yaml.all("settings")
            .get(k)
            .error("the rule never uses " + settings.get(k).name() + ".");
      }
    }
    Trial first = Trial.scripted(rule.usualSettings(), 1, rate, new double[][] {{2}});
    if (!Double.isFinite(first.path(rule)[0][0])) {
      throw text.error(
          "the first step is not a number at the usual settings. State starts at 0, unless a line says 'name starts at value'.");
    }
    return facts;
  }

  private static Setting setting(YamlNode entry, List<Setting> earlier) {
    if (entry
        .find("range")
        .filter(r -> r.isText() && r.anyText().matches("\\([^,)\\]]*"))
        .isPresent()) {
      throw entry.error(
          "in { }, YAML ends the range at its comma. Put it in quotes: \"(0, inf)\".");
    }
    entry.allowing("name", "usual", "range", "symbol");
    String name = Symbols.spelt(entry.get("name").text());
    String symbol = Symbols.of(entry.find("symbol").map(YamlNode::text).orElse(name));
    if (!name.matches("[a-zA-Z]\\w*")
        || SourceVersion.isKeyword(name)
        || TAKEN.contains(name)
        || TAKEN.contains(Symbols.spelt(symbol))) {
      throw entry.error("'" + name + "' cannot name a setting. Choose another name.");
    }
    if (earlier.stream().anyMatch(s -> s.name().equals(name) || s.symbol().equals(symbol))) {
      throw entry.error("there are two settings called " + name + ". Rename one.");
    }
    // Without its quotes, a closed range is a list.
    YamlNode range = entry.get("range");
    String interval =
        range.isList()
            ? range.list().stream().map(YamlNode::text).toList().toString()
            : range.text();
    Setting setting = new Setting(name, symbol, entry.get("usual").number(), interval);
    try {
      if (!setting.range().contains(setting.usual())) {
        throw entry.error("the usual value of " + name + " is outside its range " + interval + ".");
      }
    } catch (RuleError e) {
      throw range.error(e.getMessage());
    }
    return setting;
  }
}
