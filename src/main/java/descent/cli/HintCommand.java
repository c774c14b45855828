package descent.cli;

import descent.course.Course;
import descent.io.Launcher;
import descent.tutor.Help;
import descent.tutor.Session;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Show the next of an exercise's three hints.")
final class HintCommand implements Runnable {
  @Parameters(arity = "0..1", paramLabel = "ID", description = "Default: the first unsolved.")
  String id;

  @Mixin TreeOption tree = new TreeOption();

  @Override
  public void run() {
    try (Session session = tree.open(1)) {
      Kata.OUT.println(
          Optional.ofNullable(id)
              .map(Course::find)
              .or(session::firstUnsolved)
              .map(
                  exercise ->
                      Help.start(session, exercise)
                          + String.join("\n\n", Help.nextHint(session, exercise)))
              .orElse(
                  "Every exercise is solved. Name one to see its hints: "
                      + Launcher.kata()
                      + " hint ID"));
    }
  }
}
