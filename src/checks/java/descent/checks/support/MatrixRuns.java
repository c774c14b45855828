package descent.checks.support;

import descent.core.Optimizer;
import java.util.List;

/** The golden runs of an optimizer whose θ is a matrix. */
public final class MatrixRuns {
  /** Builds the optimizer for a run. */
  public interface Maker {
    Optimizer make(int rows, int columns, double[] settings);
  }

  private final String exercise;
  private final Maker maker;
  private final List<String> symbols;

  /** Takes the lesson's symbol for each setting. */
  public MatrixRuns(String exercise, Maker maker, String... symbols) {
    this.exercise = exercise;
    this.maker = maker;
    this.symbols = List.of(symbols);
  }

  public void follow(String... names) {
    for (String name : names) {
      Golden golden = Golden.of(exercise, name);
      new GoldenRun(golden).expectFollowedBy(make(golden), describe(golden));
    }
  }

  /** Follows a run while a second optimizer takes other steps in between. */
  public void followBesideAnother(String name) {
    Golden golden = Golden.of(exercise, name);
    Optimizer first = make(golden);
    Optimizer second = make(golden);
    Optimizer interrupted =
        (theta, objective, rate) -> {
          second.step(new double[theta.length], objective, 1);
          first.step(theta, objective, rate);
        };
    new GoldenRun(golden)
        .expectFollowedBy(interrupted, describe(golden) + ",\nbeside a second optimizer");
  }

  private Optimizer make(Golden golden) {
    int[] shape = golden.indices("shape");
    return maker.make(shape[0], shape[1], golden.vector("settings"));
  }

  private String describe(Golden golden) {
    int[] shape = golden.indices("shape");
    double[] settings = golden.vector("settings");
    StringBuilder text = new StringBuilder(shape[0] + " rows, " + shape[1] + " columns");
    for (int k = 0; k < settings.length; k++) {
      text.append(k + 1 < settings.length ? ", " : " and ");
      text.append(symbols.get(k)).append(" = ").append(Numbers.show(settings[k]));
    }
    return text.toString();
  }
}
