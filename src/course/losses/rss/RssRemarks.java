package descent.checks.losses;

import descent.diagnosis.Code;
import descent.diagnosis.Remarks;
import java.util.Optional;

public final class RssRemarks implements Remarks {
  @Override
  public Optional<String> on(Code code) {
    return Optional.of(
            "Vectors is there for later chapters, and has done this exercise for you. Try writing the loops yourself: every loss and gradient to come is built from them.")
        .filter(any -> code.calls("Vectors\\.(dot|residuals)"));
  }
}
