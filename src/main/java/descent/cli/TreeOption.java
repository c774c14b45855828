package descent.cli;

import descent.course.Workspace;
import descent.tutor.Session;
import picocli.CommandLine.Option;

/** The option that names a student's tree. */
class TreeOption {
  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "The source tree (default: exercises).")
  String from = Workspace.EXERCISES;

  Session open(long seed) {
    Workspace workspace = Workspace.locate();
    return new Session(workspace, workspace.tree(from), seed);
  }
}
