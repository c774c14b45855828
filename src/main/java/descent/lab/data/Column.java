package descent.lab.data;

import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A column that is used.
 *
 * @param values NaN where one is missing. A category's are places among its levels
 * @param levels empty for a column of numbers
 */
record Column(String name, double[] values, List<String> levels) {
  boolean isCategory() {
    return !levels.isEmpty();
  }

  /** Keeps these rows, and only the levels that occur in them. */
  Column select(int[] rows) {
    double[] kept = Arrays.stream(rows).mapToDouble(row -> values[row]).toArray();
    if (!isCategory()) {
      return new Column(name, kept, levels);
    }
    double[] present = Arrays.stream(kept).distinct().sorted().toArray();
    return new Column(
        name,
        Arrays.stream(kept).map(level -> Arrays.binarySearch(present, level)).toArray(),
        Arrays.stream(present).mapToObj(level -> levels.get((int) level)).toList());
  }

  /** As in R, a category becomes a column of 0 and 1 for each level but its first. */
  List<String> features() {
    return isCategory()
        ? levels.stream().skip(1).map(level -> name + "=" + level).toList()
        : List.of(name);
  }

  /** Writes this column's features into rows of zeros, and returns the next free place. */
  int encode(double[][] x, int place) {
    for (int row = 0; row < x.length; row++) {
      if (!isCategory()) {
        x[row][place] = values[row];
      } else if (values[row] > 0) {
        x[row][place + (int) values[row] - 1] = 1;
      }
    }
    return place + features().size();
  }

  long missing() {
    return Arrays.stream(values).filter(Double::isNaN).count();
  }

  boolean varies() {
    return StatUtils.min(values) < StatUtils.max(values);
  }
}
