package descent.checks.support;

import descent.core.Dataset;
import descent.diagnosis.Probe;

/** The problems on which coordinate methods are probed. */
public abstract class SweepProbe implements Probe {
  protected final Fit fit =
      new Fit(
          new double[] {0.3, -2, 0.8, 1.5},
          Dataset.of(
              new double[][] {
                {3, 1.2, 0.01, 1},
                {-1, -0.7, 0.02, 1},
                {2.1, 2.3, -0.03, 1},
                {4.5, 0, 0.015, 1},
                {0, -1.45, 0.04, 1},
                {-2.6, 0.3, 0, 1},
                {0.4, 0.9, 0.05, 1}
              },
              new double[] {-3.1, 4.2, -1.7, -6.3, 5.9, 9.4, 2.2}));
  protected final Fit empty = Golden.of("lasso", "empty").fit();
}
