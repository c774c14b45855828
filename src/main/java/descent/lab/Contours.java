package descent.lab;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The level lines of a function of two parameters, by marching squares. */
public final class Contours {
  private static final int CELLS = 80;
  private static final int[][] CORNERS = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};

  private Contours() {}

  /** Returns the lines as pieces of two points each. */
  public static List<double[][]> of(ToDoubleFunction<double[]> function, Box box, int levels) {
    double[][] heights = new double[CELLS + 1][CELLS + 1];
    for (int i = 0; i <= CELLS; i++) {
      double across = (double) i / CELLS;
      Arrays.setAll(heights[i], j -> function.applyAsDouble(box.at(across, (double) j / CELLS)));
    }
    double[] sorted = Arrays.stream(heights).flatMapToDouble(Arrays::stream).sorted().toArray();
    List<double[][]> pieces = new ArrayList<>();
    for (int k = 1; k <= levels; k++) {
      // The area inside a line grows as the square of its number, which spaces a bowl's lines
      // evenly.
      double level = sorted[(int) (sorted.length * Math.pow(k / (levels + 0.5), 2))];
      for (int cell = 0; cell < CELLS * CELLS; cell++) {
        cross(heights, cell / CELLS, cell % CELLS, level, box, pieces);
      }
    }
    return pieces;
  }

  private static void cross(
      double[][] heights, int i, int j, double level, Box box, List<double[][]> pieces) {
    double[] entry = null;
    for (int side = 0; side < 4; side++) {
      int[] from = CORNERS[side];
      int[] to = CORNERS[side + 1];
      double before = heights[i + from[0]][j + from[1]] - level;
      double after = heights[i + to[0]][j + to[1]] - level;
      if ((before < 0) != (after < 0)) {
        double share = before / (before - after);
        double[] point =
            box.at(
                (i + from[0] + share * (to[0] - from[0])) / CELLS,
                (j + from[1] + share * (to[1] - from[1])) / CELLS);
        if (entry != null) {
          pieces.add(new double[][] {entry, point});
        }
        entry = entry == null ? point : null;
      }
    }
  }

  /** Returns the pieces as one line with nulls for its gaps, in as few digits as a page needs. */
  public static List<float[]> joined(List<double[][]> pieces) {
    List<float[]> line = new ArrayList<>();
    for (double[][] piece : pieces) {
      Arrays.stream(piece)
          .forEach(point -> line.add(new float[] {(float) point[0], (float) point[1]}));
      line.add(null);
    }
    return line;
  }
}
