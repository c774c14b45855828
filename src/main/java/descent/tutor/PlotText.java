package descent.tutor;

import descent.rules.Digits;
import descent.scenes.Plot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A plot for the terminal. Lines are of braille characters, each of which has two dots by four. */
final class PlotText {
  private static final char NO_DOTS = '\u2800';
  private static final int[][] DOTS = {{1, 2, 4, 64}, {8, 16, 32, 128}};

  private final Plot plot;
  private final int rows;
  private final int columns;
  private final char[][] cells;
  private final Plot.Ink[][] inks;
  private final String[] scale;
  private final Plot.Line[] named;
  private final int left;

  /** It takes this much room, with its title and its axes. */
  PlotText(Plot plot, int width, int height) {
    this.plot = plot;
    rows = height - (isMap() ? 1 : 2);
    scale = new String[rows];
    Arrays.fill(scale, "");
    if (!isMap()) {
      scale[0] = Digits.of(plot.y().high(), 3);
      scale[rows / 2] = plot.y().name();
      scale[rows / 2 + 1] = plot.y().log() ? "(log)" : "";
      scale[rows - 1] = Digits.of(plot.y().low(), 3);
    }
    left = isMap() ? 0 : Arrays.stream(scale).mapToInt(String::length).max().orElseThrow() + 2;
    int names = plot.lines().stream().mapToInt(line -> line.name().length()).max().orElse(0);
    columns = width - left - (names == 0 ? 0 : names + 1);
    cells = new char[rows][columns];
    Arrays.stream(cells).forEach(row -> Arrays.fill(row, ' '));
    inks = new Plot.Ink[rows][columns];
    named = new Plot.Line[rows];
    plot.lines().stream().sorted(Comparator.comparing(Plot.Line::ink)).forEach(this::draw);
  }

  private boolean isMap() {
    return plot.x().name().isEmpty();
  }

  private void draw(Plot.Line line) {
    boolean joined = line.ink() != Plot.Ink.DOTS && line.ink() != Plot.Ink.GOAL;
    double[] last = null;
    for (double[] point : line.points()) {
      double[] next = {
        plot.x().share(point[0]) * (2 * columns - 1),
        (1 - plot.y().share(point[1])) * (4 * rows - 1)
      };
      double[] from = joined && last != null ? last : next;
      // A line that leaves the plot by far is not worth following dot by dot.
      int dots = (int) Math.min(2000, Math.hypot(next[0] - from[0], next[1] - from[1])) + 1;
      for (int k = 0; k <= dots; k++) {
        dot(
            from[0] + (next[0] - from[0]) * k / dots,
            from[1] + (next[1] - from[1]) * k / dots,
            line.ink());
      }
      last = next;
    }
    if (!line.name().isEmpty() && last != null) {
      double row = (last[1] - 1.5) / 4;
      named[
              IntStream.range(0, rows)
                  .filter(k -> named[k] == null)
                  .boxed()
                  .min(Comparator.comparing(k -> Math.abs(k - row)))
                  .orElseThrow()] =
          line;
    }
  }

  private void dot(double x, double y, Plot.Ink ink) {
    if (!(x > -0.5 && y > -0.5 && x < 2 * columns - 0.5 && y < 4 * rows - 0.5)) {
      return;
    }
    int across = (int) Math.round(x);
    int down = (int) Math.round(y);
    char old = cells[down / 4][across / 2];
    cells[down / 4][across / 2] =
        switch (ink) {
          case BACKDROP -> '·';
          case DOTS -> 'o';
          case GOAL -> '+';
          default -> (char) (Math.max(old, NO_DOTS) | DOTS[across % 2][down % 4]);
        };
    inks[down / 4][across / 2] = ink;
  }

  List<String> lines(Style style) {
    List<String> lines = new ArrayList<>(List.of(" ".repeat(left) + style.strong(plot.title())));
    for (int row = 0; row < rows; row++) {
      StringBuilder text =
          new StringBuilder(isMap() ? "" : StringUtils.leftPad(scale[row] + " │", left));
      for (int column = 0; column < columns; column++) {
        text.append(paint(style, inks[row][column], String.valueOf(cells[row][column])));
      }
      lines.add(
          text
              + (named[row] == null
                  ? ""
                  : " " + paint(style, named[row].ink(), named[row].name())));
    }
    if (!isMap()) {
      String low = Digits.of(plot.x().low(), 3);
      String high = Digits.of(plot.x().high(), 3);
      lines.add(
          " ".repeat(left)
              + low
              + StringUtils.center(
                  plot.x().name() + (plot.x().log() ? " (log)" : ""),
                  columns - low.length() - high.length())
              + high);
    }
    return lines;
  }

  private static String paint(Style style, Plot.Ink ink, String text) {
    return ink == null
        ? text
        : switch (ink) {
          case BACKDROP -> style.faint(text);
          case YOURS -> style.good(text);
          case OTHER -> style.other(text);
          default -> style.strong(text);
        };
  }
}
