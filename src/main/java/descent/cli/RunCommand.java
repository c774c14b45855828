package descent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.Workspace;
import descent.tutor.Scratch;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Run the main of a scratch file, with your exercises' classes.")
final class RunCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "FILE",
      description = "A .java file. It need not import the course's classes.")
  Path file;

  @Parameters(
      index = "1..*",
      paramLabel = "ARG",
      description = "For its main. Put -- before them if any begins with a dash.")
  List<String> arguments = new ArrayList<>();

  @Mixin TreeOption options = new TreeOption();

  @Override
  public Integer call() throws IOException, InterruptedException {
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8));
    return Scratch.run(file, Workspace.locate().tree(options.from), arguments, Kata.ERR)
        ? 0
        : Kata.FAILED;
  }
}
