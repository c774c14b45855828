package descent.checks.support;

import static descent.checks.support.Expect.expectClose;

import descent.core.Loss;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;

/** Looks into a loss whose gradient the student derives. */
public abstract class DerivedProbe implements Probe {
  private final String exercise;
  private final DerivedChecks checks;

  protected DerivedProbe(String exercise, DerivedChecks checks) {
    this.exercise = exercise;
    this.checks = checks;
  }

  protected abstract Loss loss(Golden golden);

  @Override
  public Readings read(boolean fresh) {
    Readings readings = new Readings();
    for (String name : List.of("tall", "extreme")) {
      Golden golden = Golden.of(exercise, name);
      double[] theta = MathArrays.scale(fresh ? -0.7 : 1, golden.vector("theta"));
      String size = name.equals("tall") ? "" : " at extreme numbers";
      readings
          .number("values" + size, () -> loss(golden).value(theta.clone(), golden.data()))
          .numbers("gradients" + size, () -> loss(golden).gradient(theta.clone(), golden.data()));
    }
    return readings
        .fact("values on one row", () -> Expect.holds(checks.oneRow()::expectValues))
        .fact("gradients on one row", () -> Expect.holds(checks.oneRow()::expectGradients));
  }

  @Override
  public void examine(Examination exam) {
    Golden tall = Golden.of(exercise, "tall");
    Golden extreme = Golden.of(exercise, "extreme");
    exam.judge(
        () ->
            !valueAgrees(tall)
                ? Optional.of(Finding.fact("Your value is not the lesson's loss."))
                : valueAgrees(extreme)
                    ? Optional.empty()
                    : Optional.of(
                        Finding.fact(
                            "Your value is right on ordinary numbers, but not on extreme ones.")));
    exam.judge(
        () ->
            !gradientAgrees(tall)
                ? Optional.of(Finding.fact(whereWrong(tall)))
                : gradientAgrees(extreme)
                    ? Optional.empty()
                    : Optional.of(
                        Finding.fact(
                            "Your gradient is right on ordinary numbers, but not on extreme ones.")));
    exam.expect(
        () ->
            Expect.holds(
                () -> {
                  tall.fit().expectUntouchedBy(loss(tall)::value);
                  tall.fit().expectUntouchedBy(loss(tall)::gradient);
                }),
        LossProbe.CHANGES_INPUTS);
  }

  /** Goes through the rows one by one, which tells a wrong derivative from a wrong sum. */
  private String whereWrong(Golden golden) {
    double[][] expected = golden.matrix("by row");
    List<Integer> wrong =
        IntStream.range(0, expected.length)
            .filter(
                i ->
                    !Expect.holds(
                        () ->
                            expectClose(
                                "g",
                                loss(golden)
                                    .gradient(golden.vector("theta"), golden.data().select(i)),
                                expected[i])))
            .boxed()
            .toList();
    if (wrong.isEmpty()) {
      return "Your gradient is right for each row alone, but not for several. Look at how you combine them.";
    }
    return wrong.size() == expected.length
        ? "Even on a single row, your gradient is not the slope of the lesson's loss."
        : "Your gradient is right for some single rows, but not for θ = %s, %s."
            .formatted(
                Numbers.show(golden.vector("theta")), Fit.show(golden.data().select(wrong.get(0))));
  }

  private boolean valueAgrees(Golden golden) {
    return Expect.holds(
        () ->
            expectClose(
                "J",
                loss(golden).value(golden.vector("theta"), golden.data()),
                golden.number("value")));
  }

  private boolean gradientAgrees(Golden golden) {
    return Expect.holds(
        () ->
            expectClose(
                "g",
                loss(golden).gradient(golden.vector("theta"), golden.data()),
                golden.vector("gradient")));
  }
}
