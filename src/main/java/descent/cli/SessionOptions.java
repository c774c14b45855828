package descent.cli;

import descent.tutor.Session;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The options of every command that checks a tree. */
final class SessionOptions extends TreeOption {
  @Option(names = "--seed", paramLabel = "N", description = "Repeat a run (default: a new seed).")
  long seed = ThreadLocalRandom.current().nextInt(1, 100_000);

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  Session open() {
    return open(seed);
  }
}
