package descent.checks.losses;

import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import java.util.Optional;

public final class NormalEquationRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
    String square =
        "MatrixUtils\\.inverse|DecompositionSolver\\.getInverse|(LU|Cholesky)Decomposition\\..*";
    return Optional.of(
            "You form an inverse, or solve a square system such as XᵀX. That loses twice the digits that solving from Q and R does, which matters when columns are nearly dependent.")
        .filter(any -> code.calls(square));
  }
}
