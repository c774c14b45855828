package descent.checks.coordinates;

import descent.coordinates.Lasso;
import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import java.util.Optional;

public final class LassoRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
    return CoordinateDescentRemarks.onCost((theta, data) -> Lasso.fit(theta, data, 0.01, 1));
  }
}
