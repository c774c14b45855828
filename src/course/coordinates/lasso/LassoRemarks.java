package descent.checks.coordinates;

import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import java.util.Optional;
import descent.coordinates.Lasso;

public final class LassoRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
return CoordinateDescentRemarks.onCost((theta, data) -> Lasso.fit(theta, data, 0.01, 1));
  }
}
