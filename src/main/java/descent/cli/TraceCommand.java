package descent.cli;

import descent.core.Optimizer;
import descent.core.Require;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Workspace;
import descent.course.rules.OptimizerFacts;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.tutor.Trace;
import descent.tutor.Workbench;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print an optimizer's steps, number by number.")
final class TraceCommand implements Callable<Integer> {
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

  @Option(names = "--gamma", paramLabel = "X", description = USUAL)
  String gamma;

  @Option(names = "--mu", paramLabel = "X", description = USUAL)
  String mu;

  @Option(names = "--beta1", paramLabel = "X", description = USUAL)
  String beta1;

  @Option(names = "--beta2", paramLabel = "X", description = USUAL)
  String beta2;

  @Option(names = "--epsilon", paramLabel = "X", description = USUAL)
  String epsilon;

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "Whose θ to show beside the rule's (default: solutions, where it exists).")
  String from;

  @Override
  public Integer call() {
    Exercise exercise = Course.find(id);
    OptimizerFacts facts =
        OptimizerFacts.of(exercise)
            .orElseThrow(
                () ->
                    new BadInput(
                        id
                            + " is not an optimizer, so it has no steps. Try "
                            + Launcher.KATA
                            + " rule "
                            + id));
    double[] slopes =
        Numerals.words(gradients).mapToDouble(word -> Numerals.any("gradient", word)).toArray();
    if (slopes.length > Trace.MAX_STEPS) {
      throw new BadInput("A trace has at most 10,000 steps. Give fewer gradients.");
    }
    double eta = rate == null ? facts.rate() : Numerals.rate(rate);
    Trace trace =
        new Trace(exercise, facts.values(settings()), eta, Numerals.any("start", start), slopes);
    Workbench bench = new Workbench(Workspace.locate(), from);
    Optional<String> obstacle = bench.obstacle(exercise);
    if (obstacle.isPresent()) {
      Kata.OUT.println(trace.alone() + "\n" + obstacle.get());
      return from == null ? 0 : Kata.FAILED;
    }
    Optimizer optimizer =
        bench.create(exercise, Optimizer.class, OptimizerFacts.arguments(trace.settings()));
    Kata.OUT.println(bench.guarded(() -> trace.beside(bench.name(), optimizer)));
    return 0;
  }

  private Map<String, Double> settings() {
    Map<String, Double> given = new TreeMap<>();
    String[][] options = {
      {"gamma", gamma}, {"mu", mu}, {"beta1", beta1}, {"beta2", beta2}, {"epsilon", epsilon}
    };
    for (String[] option : options) {
      if (option[1] != null) {
        double value = Numerals.any(option[0], option[1]);
        try {
          given.put(
              option[0],
              option[0].equals("epsilon")
                  ? Require.positive(option[0], value)
                  : Require.decay(option[0], value));
        } catch (IllegalArgumentException e) {
          throw new BadInput("--" + e.getMessage() + ".");
        }
      }
    }
    return given;
  }
}
