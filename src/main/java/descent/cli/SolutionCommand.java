package descent.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Workspace;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.tutor.Session;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Print an exercise's worked solution.")
final class SolutionCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ID", description = "The exercise.")
  String id;

  @Option(
      names = {"-y", "--yes"},
      description = "Do not ask, even if the exercise is unsolved.")
  boolean yes;

  @Mixin TreeOption tree = new TreeOption();

  @Override
  public Integer call() throws IOException {
    Exercise exercise = Course.find(id);
    String solution =
        Workspace.locate()
            .solutions()
            .flatMap(solutions -> solutions.read(exercise))
            .orElseThrow(
                () ->
                    new BadInput(
                        "This copy has no solutions. Try " + Launcher.kata() + " hint " + id));
    try (Session session = tree.open(1)) {
      if (!yes && !session.isSolved(exercise) && !confirmed(exercise)) {
        Kata.ERR.println(
            "Not shown. Try " + Launcher.kata() + " hint " + exercise.id() + ", or add --yes.");
        return Kata.FAILED;
      }
    }
    Kata.OUT.println(solution.stripTrailing());
    return 0;
  }

  private static boolean confirmed(Exercise exercise) throws IOException {
    Kata.ERR.printf("You have not solved %s yet. Show the solution anyway? [y/N] ", exercise.id());
    String answer = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
    return answer != null && answer.strip().matches("(?i)y(es)?");
  }
}
