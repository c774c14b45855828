package descent.cli;

import descent.io.Headway;
import descent.io.Text;
import descent.tutor.Style;
import java.time.Duration;

/** Shows on standard error how far a long job has come. A quick one never shows it. */
final class ProgressBar implements Headway, AutoCloseable {
  private static final int WIDTH = 30;

  private final String unit;
  private int total;
  private final boolean terminal = Style.onTerminal();
  private long nextDrawing = System.nanoTime() + Duration.ofSeconds(2).toNanos();
  private int done;
  private boolean drawn;

  ProgressBar(int total, String unit) {
    this.total = total;
    this.unit = unit;
  }

  @Override
  public synchronized void expect(int more) {
    total += more;
  }

  @Override
  public synchronized void advance() {
    done++;
    if (System.nanoTime() > nextDrawing || (drawn && terminal && done == total)) {
      String bar =
          Text.bar(done, total, WIDTH, plain -> plain) + " " + done + "/" + total + " " + unit;
      Kata.ERR.print(terminal ? "\r" + bar : bar + "\n");
      Kata.ERR.flush();
      drawn = true;
      // A log gets a line now and then, where a terminal redraws one.
      nextDrawing = System.nanoTime() + Duration.ofMillis(terminal ? 100 : 5000).toNanos();
    }
  }

  synchronized int done() {
    return done;
  }

  @Override
  public synchronized void close() {
    if (drawn && terminal) {
      Kata.ERR.println();
    }
  }
}
