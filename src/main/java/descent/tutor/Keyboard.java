package descent.tutor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.Consumer;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Passes on single keys from a terminal, or characters from whatever else standard input is. */
final class Keyboard {
  private Keyboard() {}

  /** The end of the input is not a key: watching goes on without one. */
  static void listen(Consumer<Character> keys) throws IOException {
    Reader input = Style.onTerminal() ? rawTerminal() : new InputStreamReader(System.in, UTF_8);
    Thread listener = new Thread(() -> relay(input, keys));
    listener.setDaemon(true);
    listener.start();
  }

  private static Reader rawTerminal() throws IOException {
    Terminal terminal =
        TerminalBuilder.builder().system(true).dumb(true).nativeSignals(false).build();
    Attributes cooked = terminal.getAttributes();
    Attributes raw = new Attributes(cooked);
    // Signals stay on, so that Ctrl-C works even in the middle of a run.
    raw.setLocalFlag(Attributes.LocalFlag.ICANON, false);
    raw.setLocalFlag(Attributes.LocalFlag.ECHO, false);
    raw.setControlChar(Attributes.ControlChar.VMIN, 1);
    raw.setControlChar(Attributes.ControlChar.VTIME, 0);
    terminal.setAttributes(raw);
    return terminal.reader();
  }

  private static void relay(Reader input, Consumer<Character> keys) {
    try {
      for (int key = input.read(); key >= 0; key = input.read()) {
        keys.accept(Character.toLowerCase((char) key));
      }
    } catch (IOException e) {
      // A closed terminal has no more keys, like the end of a pipe.
      return;
    }
  }
}
