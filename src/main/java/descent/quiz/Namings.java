package descent.quiz;

import descent.course.Course;
import descent.course.Exercise;
import descent.io.Columns;
import descent.rules.Digits;
import descent.rules.Rule;
import descent.scenes.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks which of four rules took some steps. Any of the four is as likely to be the one. */
final class Namings {
  private static final int CHOICES = 4;
  private static final int STEPS_DRAWN = 5;

  private final Map<String, Rule> rules = new LinkedHashMap<>();

  /** The other rules are the shortest that differ from it and each other, the quiz's own first. */
  Namings(Exercise exercise, List<Exercise> quizzed) {
    Map<String, Rule> known = new LinkedHashMap<>();
    new TreeMap<>(Course.allRules()).forEach((id, facts) -> known.put(id, facts.rule()));
    List<String> own = new ArrayList<>();
    for (Exercise each : quizzed) {
      if (each.optimizer() != null) {
        known.put(each.id(), each.optimizer().rule());
        own.add(each.id());
      }
    }
    Comparator<String> first =
        Comparator.comparing((String id) -> !id.equals(exercise.id()))
            .thenComparing(id -> !own.contains(id))
            .thenComparing(id -> known.get(id).parts().count());
    for (String id : known.keySet().stream().sorted(first).toList()) {
      Rule rule = known.get(id);
      if (rules.size() < CHOICES
          && rule.isPlain()
          && rules.values().stream().allMatch(other -> differ(rule, other))) {
        rules.put(id, rule);
      }
    }
  }

  private static boolean differ(Rule one, Rule other) {
    SmallCase shared = new SmallCase(1, 0.5, new double[] {2, -3, 1}, Map.of());
    Function<Rule, Working> steps =
        rule -> shared.withSettingsOf(rule, new Random(1)).workedBy(rule);
    return steps.apply(one).distanceTo(steps.apply(other)) > 0.01;
  }

  Optional<Question> ask(boolean drawn, Random random) {
    List<String> ids = List.copyOf(rules.keySet());
    for (int tried = 0; tried < RuleQuestions.TRIES && ids.size() == CHOICES; tried++) {
      SmallCase shared = SmallCase.draw(rules.get(ids.get(0)), drawn ? STEPS_DRAWN : 2, random);
      if (drawn) {
        Arrays.fill(shared.gradients(), shared.gradients()[0]);
      }
      Map<String, SmallCase> numbers = new LinkedHashMap<>();
      rules.forEach((id, rule) -> numbers.put(id, shared.withSettingsOf(rule, random)));
      List<Working> workings =
          ids.stream().map(id -> numbers.get(id).workedBy(rules.get(id))).toList();
      if (arePlainlyApart(workings, drawn)) {
        return Optional.of(ask(ids.get(random.nextInt(CHOICES)), numbers, drawn, random));
      }
    }
    return Optional.empty();
  }

  /** An eye needs far more than a table does. */
  private static boolean arePlainlyApart(List<Working> workings, boolean drawn) {
    for (Working one : workings) {
      double least = drawn ? 0.2 * Math.max(span(one), 0.1) : 0.02;
      if (workings.stream().filter(other -> one.distanceTo(other) > least).count() < CHOICES - 1) {
        return false;
      }
    }
    return true;
  }

  private static double span(Working working) {
    DoubleSummaryStatistics values = Arrays.stream(working.path()).summaryStatistics();
    return values.getMax() - values.getMin();
  }

  private Question ask(String taker, Map<String, SmallCase> numbers, boolean drawn, Random random) {
    Columns listed = new Columns(2);
    Columns results =
        new Columns(1)
            .add(
                row(
                    "after step",
                    IntStream.rangeClosed(1, numbers.get(taker).gradients().length)
                        .asDoubleStream()));
    rules.forEach(
        (id, rule) -> {
          String settings = rule.describe(numbers.get(id).valuesFor(rule));
          listed.add(id, rule.text().get(0));
          rule.text().stream().skip(1).forEach(line -> listed.add("", line));
          Stream.of(settings)
              .filter(any -> !any.isEmpty())
              .forEach(any -> listed.add("", "with " + settings));
          results.add(row(id, Arrays.stream(numbers.get(id).workedBy(rule).path()).skip(1)));
        });
    SmallCase own = numbers.get(taker);
    Working working = own.workedBy(rules.get(taker));
    String seen =
        drawn
            ? "θ starts at %s. The gradient is %s in every step. The picture shows θ after each."
                .formatted(Digits.of(own.theta()), Digits.of(own.gradients()[0]))
            : "%s θ goes to %s, and then to %s."
                .formatted(
                    own.describeSteps(),
                    Question.brief(working.path()[1]),
                    Question.brief(working.path()[2]));
    String text =
        Paragraph.join(
            "One of these rules took some steps, with η = "
                + Digits.of(own.rate())
                + ". State starts at 0, unless the rule says otherwise.",
            Paragraph.fixed(listed),
            seen + " Which rule is it?");
    String why =
        Paragraph.join(
            "Each rule would take θ here:",
            Paragraph.fixed(results),
            "These are the steps of " + taker + ":",
            working.table());
    return Question.ofChoice(
            Question.Kind.NAME_THE_RULE,
            taker,
            text,
            List.copyOf(rules.keySet()),
            taker,
            why,
            random)
        .showing(drawn ? picture(working.path()) : null);
  }

  private static Plot picture(double[] path) {
    DoubleSummaryStatistics values = Arrays.stream(path).summaryStatistics();
    // Four round units hold it all, so that the values can be read off.
    double unit =
        DoubleStream.of(0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 5, 10, 25, 100)
            .filter(
                size ->
                    size * (Math.floor(values.getMin() / size + 1e-9) + 4)
                        >= values.getMax() - 1e-9)
            .findFirst()
            .orElse(values.getMax() - values.getMin());
    double low = unit * Math.floor(values.getMin() / unit + 1e-9);
    double high = low + 4 * unit;
    double[] steps = IntStream.range(0, path.length).asDoubleStream().toArray();
    return new Plot(
        "θ after each step",
        Plot.Axis.linear("step", 0, path.length - 1),
        Plot.Axis.linear("θ", low, high),
        List.of(Plot.Line.of("", Plot.Ink.YOURS, steps, t -> path[(int) t])));
  }

  private static List<String> row(String name, DoubleStream numbers) {
    return Stream.concat(Stream.of(name), numbers.mapToObj(Question::brief)).toList();
  }
}
