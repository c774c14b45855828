package descent.checks.network;

import descent.checks.support.Golden;
import descent.core.Racer;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.lab.Circuit;
import descent.network.Race;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

public final class RaceProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Readings readings =
        new Readings()
            .number("the best of rates with a NaN", RaceProbe::bestBesideNaN)
            .number("the best of equal rates", RaceProbe::bestOfEquals);
    for (Racer racer : Racer.values()) {
      readings.numbers(
          racer + "'s losses",
          () ->
              Arrays.copyOf(
                  RaceTest.firstLosses(fresh ? Circuit.SCALED : Circuit.SPIRALS, racer), 4));
    }
    return readings;
  }

  @Override
  public void examine(Examination exam) {
    exam.expect(
        () -> bestBesideNaN() == 2,
        "Your best rate is not the one with the lowest loss, when another loss is NaN.");
    exam.expect(
        () -> bestOfEquals() == 1, "Of rates with the same loss, you do not take the first.");
    exam.judge(
        () -> {
          List<Racer> wrong =
              Arrays.stream(Racer.values())
                  .filter(
                      racer ->
                          !(Math.abs(
                                  RaceTest.firstLosses(Circuit.SPIRALS, racer)[14]
                                          / Golden.of("race", "SPIRALS " + racer)
                                              .vector("losses")[14]
                                      - 1)
                              < 1e-7))
                  .toList();
          return wrong.isEmpty()
              ? Optional.empty()
              : Optional.of(
                  Finding.fact(
                      wrong.size() == Racer.values().length
                          ? "Every optimizer's losses are wrong, so look at objective and run."
                          : "The losses of "
                              + wrong
                              + " are wrong. Check the class and the settings against the lesson."));
        });
  }

  private static double bestBesideNaN() {
    return new Race().bestRate(new double[] {1, 2, 3}, rate -> rate == 2 ? 5 : Double.NaN);
  }

  private static double bestOfEquals() {
    return new Race().bestRate(new double[] {1, 2}, rate -> 5);
  }
}
