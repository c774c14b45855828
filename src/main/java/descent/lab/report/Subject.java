package descent.lab.report;

import descent.lab.Problem;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The data on which runs are made, as the report speaks of it.
 *
 * @param account how a file was read
 * @param warnings reasons to doubt the comparison
 * @param ownUnits turns a θ into weights of the features as they were given
 */
public record Subject(
    Problem problem,
    String name,
    List<String> features,
    List<String> account,
    List<String> warnings,
    UnaryOperator<double[]> ownUnits) {}
