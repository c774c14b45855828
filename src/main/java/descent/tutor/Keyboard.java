package descent.tutor;

import java.io.IOException;
import java.util.function.Consumer;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.NonBlockingReader;

/** Passes on single keys from a terminal, or characters from whatever else standard input is. */
final class Keyboard {
  private static final int INTERRUPTED = 130;

  private interface KeySource {
    int read() throws IOException;
  }

  private Keyboard() {}

  /** The end of the input is not a key: watching goes on without one. */
  static void listen(Consumer<Character> keys) throws IOException {
    KeySource input = Style.onTerminal() ? rawTerminal() : System.in::read;
    Thread listener = new Thread(() -> relay(input, keys));
    listener.setDaemon(true);
    listener.start();
  }

  private static KeySource rawTerminal() throws IOException {
    Terminal terminal =
        TerminalBuilder.builder().system(true).dumb(true).nativeSignals(false).build();
    // Windows hands Ctrl-C to the terminal as a key, and no signal ends the tool.
    terminal.handle(Terminal.Signal.INT, signal -> System.exit(INTERRUPTED));
    Attributes cooked = terminal.getAttributes();
    Attributes raw = new Attributes(cooked);
    // Signals stay on, so that Ctrl-C works even in the middle of a run.
    raw.setLocalFlag(Attributes.LocalFlag.ICANON, false);
    raw.setLocalFlag(Attributes.LocalFlag.ECHO, false);
    raw.setControlChar(Attributes.ControlChar.VMIN, 1);
    raw.setControlChar(Attributes.ControlChar.VTIME, 0);
    terminal.setAttributes(raw);
    // A read that waits for ever would keep the terminal from closing until the next key.
    return () -> terminal.reader().read(100);
  }

  private static void relay(KeySource input, Consumer<Character> keys) {
    try {
      for (int key = input.read(); key != NonBlockingReader.EOF; key = input.read()) {
        if (key != NonBlockingReader.READ_EXPIRED) {
          keys.accept(Character.toLowerCase((char) key));
        }
      }
    } catch (IOException | IllegalStateException e) {
      // A closed terminal has no more keys, like the end of a pipe.
      return;
    }
  }
}
