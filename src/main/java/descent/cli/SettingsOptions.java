package descent.cli;

import descent.course.Workspace;
import descent.grading.marks.Settings;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say what an assignment is. */
final class SettingsOptions {
  @Option(
      names = "--settings",
      paramLabel = "FILE",
      description = "Exercises, points and gates (default: your grading.json, if any).")
  Path file;

  @Option(
      names = {"--chapters", "--exercises"},
      paramLabel = "NAME",
      split = ",",
      description = "Assign just these chapters or exercises.")
  List<String> names;

  @Option(names = "--seed", paramLabel = "N", description = "Default: the settings', or 1.")
  Long seed;

  Settings load() {
    Settings settings = Settings.load(Workspace.locate(), file);
    settings = seed == null ? settings : settings.withSeed(seed);
    return names == null ? settings : settings.assigning(Settings.select(names));
  }
}
