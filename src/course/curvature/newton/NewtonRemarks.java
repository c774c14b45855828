package descent.checks.curvature;

import descent.curvature.Newton;
import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import java.util.Optional;

public final class NewtonRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
    try {
      Newton.direction(new double[][] {{1e-100, 0}, {0, 1e-100}}, new double[] {4, 7}, 0);
      return Optional.empty();
    } catch (RuntimeException e) {
      return Optional.of(
          "Your direction throws for H = 1e-100·I, which is only a very flat bowl. A fixed bound takes it for singular, such as LUDecomposition's own 1e-11. The lesson shows how to lower that.");
    }
  }
}
