package descent.cli;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.rules.Setting;
import descent.runner.compile.LoadedTree;
import descent.tutor.CodeSource;
import descent.tutor.Trace;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(description = "Print an optimizer's steps, number by number.")
final class TraceCommand implements Callable<Integer> {
  private static final String SETTING = "VALUE";
  private static final String USUAL = "Default: the usual value, which the rule command shows.";

  @Parameters(paramLabel = "ID", description = "The optimizer.")
  String id;

  @Option(
      names = "--gradients",
      paramLabel = "G,G",
      description = "One for each step (default: ${DEFAULT-VALUE}).")
  String gradients = "1,-2,0.5";

  @Option(names = "--rate", paramLabel = "R", description = USUAL)
  String rate;

  @Option(
      names = {"--start", "--theta"},
      paramLabel = "X",
      description = "θ before the first step (default: 0).")
  String start = "0";

  @Mixin CodeOption from;

  @Spec CommandSpec spec;

  /** Returns the command, with a flag for each setting of any rule in the course. */
  static CommandSpec withSettingFlags() {
    CommandSpec command = CommandSpec.forAnnotatedObject(new TraceCommand());
    Course.exercises().stream()
        .filter(exercise -> exercise.optimizer() != null)
        .flatMap(exercise -> exercise.optimizer().settings().stream())
        .map(Setting::name)
        .distinct()
        .map(name -> OptionSpec.builder("--" + name).paramLabel(SETTING).type(String.class))
        .forEach(option -> command.addOption(option.description(USUAL).build()));
    return command;
  }

  @Override
  public Integer call() {
    Exercise exercise = Course.find(id);
    OptimizerFacts facts = exercise.optimizer();
    if (facts == null) {
      throw new BadInput(
          "%s is not an optimizer, so it has no steps. Try %s rule %1$s"
              .formatted(id, Launcher.kata()));
    }
    if (exercise.derived()) {
      throw new BadInput(
          "The rule of " + id + " is yours to work out, so it is not traced. Try a hint.");
    }
    double[] slopes =
        Numerals.words(gradients).mapToDouble(word -> Numerals.any("gradient", word)).toArray();
    if (slopes.length > Trace.MAX_STEPS) {
      throw new BadInput("A trace has at most 10,000 steps. Give fewer gradients.");
    }
    double eta = rate == null ? facts.rate() : Numerals.rate(rate);
    Trace trace = new Trace(exercise, settings(facts), eta, Numerals.any("start", start), slopes);
    CodeSource bench = from.open();
    Optional<String> obstacle = bench.obstacle(exercise);
    if (obstacle.isPresent()) {
      Kata.OUT.println(trace.alone() + "\n" + obstacle.get());
      return from.isGiven() ? Kata.FAILED : 0;
    }
    LoadedTree code = bench.load(exercise);
    boolean passes = bench.passes(exercise);
    Kata.OUT.println(bench.guarded(() -> trace.beside(bench.name(), code, passes)));
    return 0;
  }

  private double[] settings(OptimizerFacts facts) {
    List<String> flags = facts.settings().stream().map(setting -> "--" + setting.name()).toList();
    for (OptionSpec given : spec.commandLine().getParseResult().matchedOptions()) {
      boolean isSetting = given.paramLabel().equals(SETTING);
      if (isSetting && !flags.contains(given.longestName())) {
        throw new BadInput(
            "This rule has no %s. Its settings are: %s."
                .formatted(
                    given.longestName(), flags.isEmpty() ? "none" : String.join(", ", flags)));
      }
    }
    return facts.settings().stream().mapToDouble(this::valueOf).toArray();
  }

  private double valueOf(Setting setting) {
    String word =
        spec.commandLine().getParseResult().matchedOptionValue("--" + setting.name(), null);
    double value = word == null ? setting.usual() : Numerals.any(setting.name(), word);
    if (!setting.range().contains(value)) {
      throw new BadInput(
          "--%s must be %s, but is %s."
              .formatted(setting.name(), setting.range().describe(), word));
    }
    return value;
  }
}
