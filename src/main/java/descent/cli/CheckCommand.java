package descent.cli;

import descent.course.Course;
import descent.course.Exercise;
import descent.tutor.CheckRun;
import descent.tutor.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Run the checks once.")
final class CheckCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ID", description = "The exercises (default: the first unsolved).")
  List<String> ids = new ArrayList<>();

  @Option(names = "--all", description = "Check every exercise.")
  boolean all;

  @Mixin SessionOptions options = new SessionOptions();

  @Override
  public Integer call() {
    List<Exercise> named = ids.stream().map(Course::find).distinct().toList();
    try (Session session = options.open()) {
      List<Exercise> chosen = all ? Course.exercises() : named;
      if (chosen.isEmpty()) {
        chosen = session.firstUnsolved().map(List::of).orElse(Course.exercises());
      }
      return CheckRun.print(session, chosen, options.json, Kata.OUT) ? 0 : Kata.FAILED;
    }
  }
}
