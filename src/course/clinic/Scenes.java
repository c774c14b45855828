package descent.checks.clinic;

import descent.checks.support.Explainer;
import descent.checks.support.Field;
import descent.checks.support.Golden;
import descent.checks.support.Runs;
import descent.checks.support.Work;
import descent.clinic.BatchSize;
import descent.clinic.Challenge;
import descent.clinic.Triage.Ailment;
import descent.scenes.Picture;
import descent.scenes.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The pictures for a pass. Each runs only the exercise whose descriptor names it. */
public final class Scenes {
  private Scenes() {}

  public static Picture twoCrawls() {
    Random random = new Random(1);
    double named =
        Arrays.stream(Ailment.values())
            .flatMap(truth -> Collections.nCopies(20, truth).stream())
            .filter(truth -> TriageParts.drawn(truth, random).diagnosis() == truth)
            .count();
    return new Picture(
        List.of(plainCase("RATE_TOO_LOW"), plainCase("CONDITIONING")), Map.of("named", named));
  }

  private static Plot plainCase(String ailment) {
    Golden golden = Golden.of("triage", ailment);
    TriageParts run =
        new TriageParts(golden.vector("loss"), golden.vector("heldOut"), golden.vector("promised"));
    return new Plot(
        "you say " + run.diagnosis(),
        Plot.Axis.linear("step", 1, run.loss().length),
        Plot.Axis.linear("loss", 0, 9),
        List.of(Plot.Line.counted("", Plot.Ink.YOURS, run.loss())));
  }

  public static Picture tradeOff() {
    BatchSizeParts bowl = new BatchSizeParts(24, 1);
    DoubleUnaryOperator steps =
        rows -> BatchSize.plan(bowl.gradients(new Random(1)), 1, 1e-6, (int) rows).steps();
    return new Picture(
        new Plot(
            "your plans, for a millionth of the loss",
            Plot.Axis.log("rows", 340, 34_000),
            Plot.Axis.log("steps", 1, 300),
            List.of(
                Plot.Line.of(
                    "",
                    Plot.Ink.YOURS,
                    Runs.powers(Math.log10(340.5), Math.log10(34_000), 40),
                    steps))),
        Map.of(
            "slow",
            steps.applyAsDouble(340),
            "fast",
            steps.applyAsDouble(680),
            "saved",
            steps.applyAsDouble(680) - steps.applyAsDouble(1360)));
  }

  /** A performance profile, on the problems of the checks' own seed. */
  public static Picture profile() {
    Field field = Field.of(Explainer.seed());
    int[] yours = field.workOf(Challenge::optimizer);
    List<Plot.Line> lines =
        new ArrayList<>(List.of(profile("yours", Plot.Ink.YOURS, field, yours)));
    Map<String, Double> measures =
        new HashMap<>(Map.of("pace", field.pace(yours), "reached", (double) Field.reached(yours)));
    for (Field.Baseline baseline : Field.Baseline.values()) {
      int[] theirs = field.workOf(baseline);
      lines.add(profile("tuned " + baseline, Plot.Ink.OTHER, field, theirs));
      measures.put(baseline.toString(), field.pace(theirs));
    }
    return new Picture(
        new Plot(
            "your profile, beside the baselines'",
            Plot.Axis.log("times the best baseline's work", 0.25, 32),
            Plot.Axis.linear("targets", 0, yours.length),
            lines),
        measures);
  }

  private static Plot.Line profile(String name, Plot.Ink ink, Field field, int[] work) {
    double[] ratios = field.ratios(work);
    return Plot.Line.of(
        name,
        ink,
        Runs.powers(Math.log10(0.25), Math.log10(32), 70),
        most ->
            IntStream.range(0, work.length)
                .filter(k -> work[k] < Work.MISSED && ratios[k] <= most)
                .count());
  }
}
