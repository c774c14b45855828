package descent.cli;

import descent.course.Workspace;
import descent.tutor.CodeSource;
import picocli.CommandLine.Option;

/** The option of the commands that run a tree's code, and do not check it. */
final class CodeOption {
  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "Whose code to run (default: solutions, where it exists).")
  private String from;

  boolean isGiven() {
    return from != null;
  }

  CodeSource open() {
    return open(Workspace.locate());
  }

  CodeSource open(Workspace workspace) {
    return new CodeSource(workspace, from);
  }
}
