package descent.cli;

import static org.assertj.core.api.Assertions.assertThat;

import descent.course.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.ArrayUtils;
import picocli.CommandLine;

/** Runs {@code kata grid} on the solutions, without a new process and compiling them only once. */
public final class GridInProcess {
  private final Workspace workspace;

  public GridInProcess(Path home) throws IOException {
    workspace = new Workspace(home);
    FileUtils.copyDirectory(
        Path.of(Workspace.SOLUTIONS).toFile(), home.resolve(Workspace.SOLUTIONS).toFile());
  }

  /** Returns what the command prints. */
  public String run(Path out, String... options) throws IOException {
    GridCommand command = new GridCommand();
    new CommandLine(command)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .parseArgs(ArrayUtils.addAll(options, "--out", out.toString()));
    StringWriter screen = new StringWriter();
    assertThat(command.run(workspace, new PrintWriter(screen))).isZero();
    return screen.toString();
  }
}
