package descent.checks.training;

import descent.checks.support.ScheduleProbe;
import descent.core.Schedule;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.training.Decay;
import java.util.Map;

public final class DecayProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    double rate = fresh ? 2.3 : 0.7;
    return new Readings()
        .numbers(
            "inverse-root rates", () -> ScheduleProbe.rates(Decay.inverseRoot(rate), 5, 4, 6, 3))
        .numbers("inverse rates", () -> ScheduleProbe.rates(Decay.inverse(rate), 5, 4, 6, 3));
  }

  @Override
  public void examine(Examination exam) {
    double rate = exam.near(0.7);
    double loss = exam.near(2.9);
    Map<String, Double> known = Map.of("η", rate, "t", 7.0, "J", loss);
    exam.mark(
        "rate = η / √t",
        "That is for t = 7.",
        known,
        () -> Map.of("rate", seventh(Decay.inverseRoot(rate), loss)));
    exam.mark(
        "rate = η / t",
        "That is for t = 7.",
        known,
        () -> Map.of("rate", seventh(Decay.inverse(rate), loss)));
  }

  private static double seventh(Schedule schedule, double loss) {
    return ScheduleProbe.rates(schedule, 5.1, 4.2, 6.3, 3.4, 3.3, 3.2, loss)[6];
  }
}
