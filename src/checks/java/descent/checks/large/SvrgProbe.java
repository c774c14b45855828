package descent.checks.large;

import descent.checks.support.Golden;
import descent.checks.support.StandIns;
import descent.diagnosis.Examination;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import descent.large.Svrg;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

public final class SvrgProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Golden golden = Golden.of("svrg", "longer");
    return new Readings()
        .numbers(
            "an epoch",
            () ->
                golden
                    .fit()
                    .movedBy(
                        (theta, data) ->
                            Svrg.epoch(
                                theta,
                                StandIns.SQUARED_ERROR,
                                data,
                                golden.batches("batches"),
                                fresh ? 0.03 : 0.1)))
        .counts(
            "the full gradients", () -> IntStream.of(SvrgTest.readsOfARowInNoBatch(new double[1])));
  }

  @Override
  public void examine(Examination exam) {
    Golden golden = Golden.of("svrg", "longer");
    IntPredicate right =
        steps ->
            MathArrays.distance(
                    golden
                        .fit()
                        .movedBy(
                            (theta, data) ->
                                Svrg.epoch(
                                    theta,
                                    StandIns.SQUARED_ERROR,
                                    data,
                                    golden.batches("batches").subList(0, steps),
                                    golden.number("rate"))),
                    golden.matrix("path")[steps - 1])
                < 1e-9;
    exam.expect(
        () -> right.test(1),
        "In the first step θ is the snapshot, so the step should be just −ηf. Yours is not.");
    exam.expect(
        () -> !right.test(1) || right.test(4),
        "Your first step is right, and a later one wrong. Look at where, and on which rows, each gradient is taken.");
    exam.expect(
        () -> SvrgTest.readsOfARowInNoBatch(new double[1]) == 1,
        "You do not work out the gradient on all the rows exactly once.");
  }
}
