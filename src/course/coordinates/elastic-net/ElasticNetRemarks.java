package descent.checks.coordinates;

import descent.coordinates.ElasticNet;
import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import java.util.Optional;

public final class ElasticNetRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
    return CoordinateDescentRemarks.onCost(
        (theta, data) -> ElasticNet.fit(theta, data, 0.01, 0.5, 1));
  }
}
