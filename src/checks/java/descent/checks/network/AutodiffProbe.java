package descent.checks.network;

import descent.checks.support.Golden;
import descent.diagnosis.Examination;
import descent.diagnosis.Finding;
import descent.diagnosis.Probe;
import descent.diagnosis.Readings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.util.MathArrays;

public final class AutodiffProbe implements Probe {
  @Override
  public Readings read(boolean fresh) {
    Readings readings = new Readings();
    List<Golden> cases = Golden.all("autodiff");
    for (int k = 0; k < cases.size(); k++) {
      Golden golden = cases.get(k);
      readings.numbers("the small graph " + (k + 1), () -> AutodiffParts.gradient(golden));
    }
    return fresh ? readings : readings.fact("a long chain", AutodiffParts::survivesALongChain);
  }

  @Override
  public void examine(Examination exam) {
    Map<String, String> slips = new LinkedHashMap<>();
    slips.put("a + b", "The gradient of a single sum is wrong.");
    slips.put("a × b", "The gradient of a sum is right, but that of a single product is wrong.");
    slips.put("tanh a", "The gradient of a single tanh is wrong.");
    slips.put(
        "tanh(a × b + c)",
        "Each operation is right alone, but not one inside another. Look at the chain rule.");
    slips.put("a × a", "A node that one operation uses twice does not get both shares.");
    slips.put(
        "u × (u + b), where u = a × b",
        "A node is passed on before all its users have added their shares, or more than once.");
    slips.put("(u + b) × u, where u = a × b", slips.get("u × (u + b), where u = a × b"));
    exam.judge(
        () ->
            slips.keySet().stream()
                .filter(
                    name ->
                        !(MathArrays.distance(
                                AutodiffParts.gradient(Golden.of("autodiff", name)),
                                Golden.of("autodiff", name).vector("gradient"))
                            < 1e-9))
                .findFirst()
                .map(slips::get)
                .map(Finding::fact));
  }
}
