package descent.cli;

import descent.grading.output.Handout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Make a repository for students, with no solutions.")
final class HandoutCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "Where. No file that you edited is overwritten.")
  Path folder;

  @Mixin SettingsOptions options = new SettingsOptions();

  @Override
  public Integer call() throws IOException {
    InitCommand.report(Handout.repository(options.load(), folder), folder);
    Kata.OUT.println("To publish it, commit all of that folder to a new repository.");
    return 0;
  }
}
