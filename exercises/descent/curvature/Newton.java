package descent.curvature;

import descent.core.Objective;
import java.util.function.Function;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/*
 * Newton's method
 *
 * The gradient gives the slope. The "Hessian" H, the matrix of second
 * derivatives, gives the curvature too, and so a whole bowl that fits the loss
 * near θ. After a move s, that bowl's slope is g + Hs. Newton's method jumps to
 * where this is 0:
 *
 *     solve (H + λI)d = g      for d, where I is the identity matrix
 *     θ ← θ − d
 *
 * With λ = 0, a quadratic takes one step, however narrow its valley. Near a
 * minimum that curves up in every direction, the number of right digits doubles
 * at each step. But it costs about p³ for p parameters, and it heads for a
 * saddle or a peak just as gladly. A large enough "damping" λ cures that, at
 * the price of shorter steps.
 *
 * Commons Math's new LUDecomposition(matrix, Double.MIN_NORMAL) can solve the
 * system. Without that bound it takes any pivot below 1e-11 for 0, and throws
 * on a very flat bowl. That passes the checks, with a remark.
 */
public final class Newton {
  private Newton() {}

  /** Returns d in a new array, and leaves its arguments as they are. */
  public static double[] direction(double[][] hessian, double[] gradient, double damping) {
    throw new UnsupportedOperationException("TODO");
  }

  /** Takes this many steps, moving theta in place. hessianAt.apply(theta) gives H there. */
  public static void minimize(
      double[] theta,
      Objective objective,
      Function<double[], double[][]> hessianAt,
      double damping,
      int steps) {
    throw new UnsupportedOperationException("TODO");
  }
}
