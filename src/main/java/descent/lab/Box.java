package descent.lab;

/** The part of the plane that a picture shows. */
public record Box(double left, double right, double bottom, double top) {
  /** Returns a box that is four wide for three high. */
  public static Box around(double x, double y, double halfWidth) {
    return new Box(x - halfWidth, x + halfWidth, y - 0.75 * halfWidth, y + 0.75 * halfWidth);
  }

  /** Returns the point that lies these shares of the way across and up. */
  public double[] at(double across, double up) {
    return new double[] {left + across * (right - left), bottom + up * (top - bottom)};
  }
}
