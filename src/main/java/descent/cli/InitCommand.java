package descent.cli;

import descent.course.Installer;
import descent.io.Launcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Make a workspace of your own, or bring one up to date.")
final class InitCommand implements Callable<Integer> {
  @Parameters(paramLabel = "DIR", description = "Where. No file that you edited is overwritten.")
  Path folder;

  @Override
  public Integer call() throws IOException {
    report(Installer.init(folder), folder);
    Kata.OUT.println("To start, go there and run " + Launcher.kata());
    return 0;
  }

  static void report(Installer.Changes changes, Path folder) {
    Kata.OUT.printf(
        "Added %d files and updated %d in %s%n", changes.added(), changes.updated(), folder);
    changes.kept().forEach(file -> Kata.OUT.println("Kept your " + file));
  }
}
