package descent.lab.report;

import descent.lab.Curve;
import descent.lab.Plan;
import java.util.List;

/**
 * A finished comparison.
 *
 * @param floor the validation loss of the θ that is best on the training rows
 */
public record Results(Plan plan, List<Curve> curves, double floor) {}
