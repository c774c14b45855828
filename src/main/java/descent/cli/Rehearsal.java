package descent.cli;

import descent.course.Course;
import descent.course.Exercise;
import descent.io.Storage;
import descent.runner.Worker;
import java.nio.file.Path;

/**
 * Goes through the motions of the commands whose start-up time matters. The launcher runs it once,
 * to learn which classes belong in the class-data archive.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Takes a scratch folder. */
  public static void main(String[] args) {
    Worker.rehearse(
        Course.exercises().stream().filter(e -> e.id().matches("mse|mini-batch|adam")).toList());
    Path scratch = Path.of(args[0]);
    Exercise first = Course.exercises().get(0);
    Storage.write(scratch.resolve(first.file()), Course.stub(first));
    System.setProperty("descent.home", args[0]);
    Kata.run("grid", "--steps", "100", "--out", args[0]);
    Kata.run("check", first.id(), "--from", args[0]);
    System.exit(0);
  }
}
