package descent.cli;

import descent.course.Course;
import descent.tutor.RuleText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Print an exercise's exact rule.")
final class RuleCommand implements Runnable {
  @Parameters(paramLabel = "ID", description = "The exercise.")
  String id;

  @Override
  public void run() {
    Kata.OUT.println(RuleText.of(Course.find(id)));
  }
}
