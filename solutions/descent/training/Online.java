package descent.training;

import descent.core.Row;
import descent.core.Schedule;
import java.util.Iterator;

/*
 * Online learning
 *
 * Some data is too large to hold, or never stops coming. Descent does not mind:
 * take one row, learn from it, and let it go. From θ = 0, for the t-th row:
 *
 *     r = x·θ − y
 *     η = schedule.rate(t, r²)          t counts from 1
 *     θ ← θ − η · 2r · x                the gradient of this row's r²
 *
 * The memory needed is that of θ, however long the stream is. With a decaying
 * rate, θ ends up next to the closed form that nobody had room to compute.
 *
 * Finish with each row before you call rows.next() again, and keep none.
 */
public final class Online {
  private Online() {}

  /** Reads the stream to its end, and returns θ. */
  public static double[] fit(Iterator<Row> rows, int dimension, Schedule schedule) {
    double[] theta = new double[dimension];
    for (int t = 1; rows.hasNext(); t++) {
      Row row = rows.next();
      // r = x·θ − y
      double r = -row.y();
      for (int j = 0; j < dimension; j++) {
        r += row.x()[j] * theta[j];
      }
      double rate = schedule.rate(t, r * r); // η = schedule.rate(t, r²)
      for (int j = 0; j < dimension; j++) {
        theta[j] -= rate * 2 * r * row.x()[j]; // θ ← θ − η · 2r · x
      }
    }
    return theta;
  }
}
