package descent.cli;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Folder;
import descent.course.Workspace;
import descent.io.BadInput;
import descent.play.PlayServer;
import descent.tutor.Session;
import descent.tutor.Watch;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Check on every save. This is what a bare kata does.")
final class WatchCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ID",
      description = "Stay on this exercise (default: start at the first unsolved, and move on).")
  String id;

  @Option(names = "--poll", description = "Do not ask the system for file events; only poll.")
  boolean poll;

  @Option(
      names = "--follow-up",
      description = "With --json, add a line when the search for a failure's cause has ended.")
  boolean followUp;

  @Mixin SessionOptions options = new SessionOptions();

  private PlayServer server;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<Exercise> chosen = Optional.ofNullable(id).map(Course::find);
    Folder tree = Workspace.locate().folder(options.from);
    try (Session session = new Session(Workspace.locate(), tree, options.seed)) {
      new Watch(session, tree, options.json, this::play, Kata.OUT, Kata.ERR)
          .run(chosen, poll, followUp || !options.json);
    }

    return 0;
  }

  /** The page has a worker of its own, so that it and the verdicts never wait for each other. */
  private String play(Exercise exercise) {
    try {
      PlayServer.requireOptimizer(exercise);
      server = server == null ? new PlayServer(options.open(), exercise, null) : server;
    } catch (BadInput | IOException e) {
      return e.getMessage();
    }
    PlayCommand.open(server.address(exercise));
    return server.portNotice()
        + "The page is at "
        + server.address(exercise)
        + "\nEach save redraws it, until you quit.";
  }
}
