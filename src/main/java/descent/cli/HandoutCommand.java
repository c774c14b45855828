package descent.cli;

import descent.grading.marks.Settings;
import descent.grading.output.Handout;
import descent.io.Storage;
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
    Settings settings = options.load();
    InitCommand.report(Handout.repository(settings, folder), folder);
    if (Storage.read(folder.resolve(Settings.FILE)).contains("\"seed\"")) {
      Kata.OUT.println(
          "Its grading.json is your own, and has a seed. Take that out before you publish.");
    } else if (settings.seed() == 1) {
      Kata.OUT.println(
          "Students' CI runs use seed 1. Grade with a seed of your own, which no handout carries.");
    }
    Kata.OUT.println("To publish it, commit all of that folder to a new repository.");
    return 0;
  }
}
