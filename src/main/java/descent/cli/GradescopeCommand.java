package descent.cli;

import descent.grading.output.Handout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Make a Gradescope autograder.")
final class GradescopeCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ZIP", description = "The file to write.")
  Path zip;

  @Mixin SettingsOptions options = new SettingsOptions();

  @Override
  public Integer call() throws IOException {
    Handout.gradescope(options.load(), zip);
    Kata.OUT.println("Wrote " + zip + ". Upload it as the assignment's autograder.");
    return 0;
  }
}
