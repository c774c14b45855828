package descent.cli;

import descent.identify.Identifier;
import descent.identify.Identity;
import descent.identify.Script;
import descent.io.BadInput;
import descent.io.DataError;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Name the update rule behind a log of θ and its gradient.")
final class IdentifyCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "A table with the columns theta and gradient, and perhaps parameter, rate and momentum.")
  Path file;

  @Option(names = "--json", description = "Print JSON.")
  boolean json;

  @Option(
      names = "--gradients",
      description = "Print gradients and rates that tell the known rules apart.")
  boolean gradients;

  @Override
  public Integer call() throws IOException {
    if (gradients == (file != null)) {
      throw new BadInput("Give either a log to identify, or --gradients for the steps to log.");
    }
    if (gradients) {
      Kata.OUT.println(Script.text());
      return 0;
    }
    try {
      Identity identity = Identifier.of(file);
      Kata.OUT.println(json ? identity.json() : identity.text());
      return identity.isNamed() ? 0 : Kata.FAILED;
    } catch (DataError e) {
      throw new BadInput(file + ": " + e.getMessage());
    }
  }
}
