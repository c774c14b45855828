package descent.cli;

import descent.authoring.Example;
import descent.authoring.OwnCourse;
import descent.authoring.Soundness;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.BadInput;
import descent.io.Launcher;
import descent.io.Text;
import descent.tutor.Style;
import descent.worker.Checker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(description = "Start an exercise of your own, or prove those that you have.")
final class NewCommand implements Callable<Integer> {
  @ParentCommand Kata kata;

  @Parameters(arity = "0..1", paramLabel = "ID", description = "Such as my-loss.")
  String id;

  @Option(names = "--chapter", paramLabel = "NAME", description = "Its chapter, new or not.")
  String chapter;

  @Option(names = "--rule", description = "Start an optimizer, which needs only its descriptor.")
  boolean rule;

  @Option(
      names = "--check",
      description =
          "Prove that each stub fails, each solution passes and each mistake is rejected.")
  boolean check;

  @Override
  public Integer call() throws IOException {
    if (kata.courses.isEmpty()) {
      throw new BadInput("Name the folder of your own exercises: --course DIR");
    }
    if (check) {
      return prove() ? 0 : Kata.FAILED;
    }
    if (id == null || chapter == null) {
      throw new BadInput("Give an id and a chapter: new my-loss --course DIR --chapter extra");
    }
    Path course = kata.courses.get(0);
    Example.write(course, chapter, id, rule).forEach(file -> Kata.OUT.println("Wrote " + file));
    Kata.OUT.printf(
        "Make it your own, and then: %s new --check --course %s%n",
        Launcher.kata(), Launcher.quoted(course.toString()));
    return 0;
  }

  private boolean prove() {
    List<OwnCourse.Added> all =
        kata.courses.stream().flatMap(dir -> OwnCourse.add(dir).stream()).toList();
    Optional<Exercise> only = Optional.ofNullable(id).map(Course::find);
    Style style = Style.forOutput();
    boolean proved = true;
    try (Checker checker = new Checker()) {
      for (OwnCourse.Added added : all) {
        if (only.isEmpty() || only.get().equals(added.exercise())) {
          Soundness result = Soundness.of(added, checker);
          proved &= result.faults().isEmpty();
          String mark = result.faults().isEmpty() ? style.good("✓") : style.bad("✗");
          Kata.OUT.println(
              mark + " " + style.strong(added.exercise().id()) + ": " + result.summary());
          result.faults().forEach(f -> Kata.OUT.println(Text.wrap(Text.printable(f), "    ")));
        }
      }
    }
    return proved;
  }
}
