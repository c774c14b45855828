package descent.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import java.util.StringJoiner;

/** Takes the place of standard output in a worker. It keeps the start, and counts the rest. */
final class CapturedOutput extends OutputStream {
  private static final int KEPT_BYTES = 4000;
  private static final int LINES_SHOWN = 6;
  private static final int WIDTH = 100;

  private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
  private long written;

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    kept.write(bytes, offset, Math.min(length, KEPT_BYTES - kept.size()));
    written += length;
  }

  /** Returns a stream that stays open: try-with-resources could close it for every later job. */
  PrintStream asStream() {
    return new PrintStream(this, false, UTF_8) {
      @Override
      public void close() {}
    };
  }

  synchronized void clear() {
    kept.reset();
    written = 0;
  }

  synchronized long written() {
    return written;
  }

  /** Returns the first few lines since the last {@link #clear}. */
  synchronized String excerpt() {
    List<String> lines = kept.toString(UTF_8).lines().toList();
    StringJoiner excerpt = new StringJoiner("\n");
    for (String line : lines.subList(0, Math.min(LINES_SHOWN, lines.size()))) {
      excerpt.add(line.length() > WIDTH ? line.substring(0, WIDTH) + "…" : line);
    }
    if (lines.size() > LINES_SHOWN || written > KEPT_BYTES) {
      excerpt.add("… (cut; " + written + " bytes in all)");
    }
    return excerpt.toString();
  }
}
