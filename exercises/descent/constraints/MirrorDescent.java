package descent.constraints;

/*
 * Mirror descent
 *
 * A gradient step from p is the x that makes η(g·x) + ½‖x − p‖² least: go
 * downhill, but stay near. For chances, that is a poor idea of near. From 0.001
 * to 0.1 is a far greater change than from 0.4 to 0.5. So measure it by KL:
 *
 *     KL(x, p) = Σⱼ xⱼ log(xⱼ / pⱼ)        where a term with xⱼ = 0 is 0
 *
 * p holds chances: none is negative, and they add up to 1. Return, in a new
 * array, the chances x that make η(g·x) + KL(x, p) least. At that x, moving a
 * little from one entry to another cannot pay. With n entries, the steps that
 * this method needs grow only as log n.
 *
 * Any method will do, to 6 decimals. An entry of p may be 0, or as small as
 * 1e-300, and ηgⱼ may be as large as ±10,000. A double overflows at exp(710),
 * and exp(−746) is 0.
 */
public final class MirrorDescent {
  private MirrorDescent() {}

  public static double[] step(double[] p, double[] g, double rate) {
    throw new UnsupportedOperationException("TODO");
  }
}
