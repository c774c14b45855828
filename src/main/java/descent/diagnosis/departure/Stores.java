package descent.diagnosis.departure;

import java.util.ArrayList;
import java.util.List;

/** Notes each single number that wired code puts in a variable, an entry or its result. */
public final class Stores extends Witness {
  private final List<Store> all = new ArrayList<>();

  /** One such number, and the line that put it there. */
  public record Store(int line, double number) {}

  private Stores() {
    super(new double[0]);
  }

  /** Returns one that sees whatever runs from now on. */
  public static Stores begin() {
    Stores stores = new Stores();
    stores.attend();
    return stores;
  }

  @Override
  void keep(double number, int line) {
    all.add(new Store(line, number));
  }

  @Override
  void keep(double[] vector, int line) {}

  public List<Store> all() {
    return List.copyOf(all);
  }
}
