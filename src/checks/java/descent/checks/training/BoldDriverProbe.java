package descent.checks.training;

import descent.checks.support.ScheduleProbe;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.training.BoldDriver;
import java.util.Map;

public final class BoldDriverProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    return new Readings()
        .numbers(
            "rates",
            () ->
                fresh
                    ? ScheduleProbe.rates(new BoldDriver(2.3), 50, 60, 55, 55, 90, 10, 9)
                    : ScheduleProbe.rates(new BoldDriver(0.7), 5, 4, 7, 6, 6, 3, 3.5));
  }

  @Override
  public void examine(Examination exam) {
    double first = exam.near(0.7);
    exam.expect(
        () -> new BoldDriver(first).rate(1, 5) == first,
        "Your first step does not use the rate that the constructor is given.");
    examineLast(exam, "when the loss rose", true, 5, 4, 3, 7);
    examineLast(exam, "when the loss fell", false, 9, 8, 7, 6);
    examineLast(exam, "when the loss stayed the same", false, 9, 8, 7, 7);
    examineLast(exam, "when the loss rose, but not to where it began", true, 9, 4, 3, 5);
    examineLast(exam, "when the loss fell, but not to its lowest so far", false, 5, 2, 8, 6);
    examineLast(exam, "when the loss rose in step 2", true, 5, 6);
  }

  /** Judges the last step's rate by the student's own rate for the step before. */
  private static void examineLast(Examination exam, String when, boolean rose, double... losses) {
    double first = exam.near(0.7);
    double[] rates = ScheduleProbe.rates(new BoldDriver(first), losses);
    double before = rates[rates.length - 2];
    double factor = rates[rates.length - 1] / before;
    if (Math.abs(factor - (rose ? 1.1 : 0.5)) < 1e-9 || factor == 1) {
      // The arithmetic may well be right, and the choice between the two lines wrong.
      exam.expect(
          () -> false,
          "You " + (factor == 1 ? "keep" : rose ? "raise" : "halve") + " the rate " + when + ".");
    } else {
      exam.mark(
          rose ? "η ← η / 2" : "η ← 1.1η",
          "",
          Map.of("η", before),
          () -> Map.of("η", ScheduleProbe.rates(new BoldDriver(first), losses)[rates.length - 1]));
    }
  }
}
