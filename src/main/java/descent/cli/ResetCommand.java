package descent.cli;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Folder;
import descent.course.Workspace;
import descent.tutor.Help;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Put an exercise's stub back, keeping a backup of your file.")
final class ResetCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ID", description = "The exercise.")
  String id;

  @Mixin TreeOption option = new TreeOption();

  @Override
  public Integer call() throws IOException {
    Exercise exercise = Course.find(id);
    Workspace workspace = Workspace.locate();
    Folder tree = workspace.folder(option.from);
    Optional<Path> backup = Help.reset(workspace, tree, exercise);
    Kata.OUT.println(tree.pathOf(exercise) + " is the stub again.");
    Kata.OUT.println(
        backup.map(path -> "Your version is in " + path).orElse("There was no file to back up."));
    return 0;
  }
}
