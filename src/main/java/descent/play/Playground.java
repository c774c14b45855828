package descent.play;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Show;
import descent.io.BadInput;
import descent.io.Storage;
import descent.lab.Contours;
import descent.runner.Status;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import descent.scenes.Stage;
import descent.scenes.Track;
import descent.scenes.View;
import descent.tutor.Session;
import descent.worker.Cancelled;
import descent.worker.Drawing;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Works out what the page shows. The rules run here, and the student's code in the workers. */
final class Playground implements AutoCloseable {
  private static final int CONTOURS = 12;

  /** {@code yours} is false for the path of a rule. {@code blewUpAt} is a step, or null. */
  private record Shown(
      String id, boolean yours, List<double[]> path, List<Double> losses, Integer blewUpAt) {}

  private record Question(
      String ask, List<String> choices, String right, String view, String says) {}

  private final Session session;
  private final Exercise usual;
  private final Backlog backlog = new Backlog();
  private final Painter painter;
  private final Examiner examiner;
  private final Map<Exercise, List<Question>> questions = new HashMap<>();

  Playground(Session session, Exercise usual) {
    this.session = session;
    this.usual = usual;
    painter = new Painter(session.tree(), backlog);
    examiner = new Examiner(session, backlog);
  }

  static List<Exercise> optimizers() {
    return Course.exercises().stream().filter(exercise -> exercise.optimizer() != null).toList();
  }

  /** Returns a text that changes with every save, and every late result. It never waits. */
  String edition() {
    return files() + " " + backlog.lateResults();
  }

  private String files() {
    return Storage.digest(
        optimizers().stream().map(session.tree()::readWithParts).toList().toString());
  }

  synchronized String answer(String address) {
    while (true) {
      try {
        return Stage.GSON.toJson(page(address));
      } catch (Cancelled e) {
        // A newer save has overtaken the drawing, and is drawn in its place.
        if (Thread.currentThread().isInterrupted()) {
          throw e;
        }
      }
    }
  }

  String findings(String address) {
    backlog.turnTo(files());
    return examiner.findings(exerciseAt(address, new HashMap<>()));
  }

  private Exercise exerciseAt(String address, Map<String, String> faults) {
    try {
      return PlayServer.requireOptimizer(
          Course.find(View.entries(address).getOrDefault("id", usual.id())));
    } catch (BadInput e) {
      faults.put("id", e.getMessage());
      return usual;
    }
  }

  private Map<String, Object> page(String address) {
    Map<String, String> faults = new LinkedHashMap<>();
    Exercise exercise = exerciseAt(address, faults);
    View view = View.despiteFaults(address, exercise);
    faults.putAll(view.faults());
    String files = files();
    backlog.turnTo(files);
    Map<String, Object> page = new HashMap<>(scenery(view));
    page.put("files", files);
    page.put("edition", files + " " + backlog.lateResults());
    page.put("faults", faults);
    page.putAll(about(exercise));
    page.putAll(runs(exercise, view));
    return page;
  }

  private Map<String, Object> runs(Exercise exercise, View view) {
    Drawing<Track> drawing = painter.draw(exercise, view);
    // Code that cannot finish one run is not checked, which keeps that worker warm for the mend.
    Optional<Verdict> verdict =
        drawing.unfinished() ? Optional.empty() : examiner.verdict(exercise);
    Optional<Track> yours = drawing.result();
    Track rule = Track.ofRule(view, view.runners().get(0));
    List<Shown> tracks = new ArrayList<>();
    yours.ifPresent(track -> tracks.add(shown(exercise.id(), true, track, view)));
    if (yours.isEmpty() || verdict.filter(Verdict::solved).isEmpty()) {
      tracks.add(shown(exercise.id(), false, rule, view));
    }
    List<String> notes = new ArrayList<>();
    if (drawing.unfinished() || verdict.filter(Playground::ran).isPresent()) {
      notes.add(drawing.trouble());
    }
    view.runners().stream().skip(1).forEach(runner -> tracks.add(overlay(view, runner, notes)));
    String meanwhile = drawing.unfinished() ? "this run has not finished" : "being checked";
    return Map.of(
        "tracks", tracks,
        "notes", notes,
        "printed", drawing.printed(),
        "fields", yours.map(Track::states).orElse(List.of()),
        "states", exercise.derived() ? List.of() : rule.states(),
        "headline", verdict.map(examiner::headline).orElse(exercise.id() + ": " + meanwhile),
        "detail", verdict.map(examiner::detail).orElse(""),
        "solved", examiner.solved(),
        "waiting", backlog.isAwaited());
  }

  /** Any other verdict says by itself why there is no drawing. */
  private static boolean ran(Verdict verdict) {
    return verdict.solved() || verdict.status() == Status.FAILED;
  }

  private static Map<String, Object> scenery(View view) {
    Landscape land = view.landscape();
    return Map.of(
        "problem",
        view.problem(),
        "problems",
        Landscape.TITLES,
        "about",
        land.about(),
        "loss",
        land.loss(),
        "box",
        land.box(),
        "minima",
        land.minima(),
        "contours",
        Contours.joined(Contours.of(land.objective()::value, land.box(), CONTOURS)),
        "dials",
        view.dials());
  }

  private Map<String, Object> about(Exercise exercise) {
    return Map.of(
        "id", exercise.id(),
        "title", exercise.title(),
        "file", session.tree().pathOf(exercise),
        "rule", exercise.derived() ? List.of() : exercise.optimizer().rule().text(),
        "optimizers", optimizers().stream().map(Exercise::id).toList(),
        "tries", questions.computeIfAbsent(exercise, Playground::questions));
  }

  /** An optimizer that is not solved, or not in this assignment, is drawn by its rule. */
  private Shown overlay(View view, View.Runner runner, List<String> notes) {
    Optional<Drawing<Track>> drawing =
        Course.withId(runner.id())
            .filter(other -> examiner.solved().contains(other.id()))
            .map(solved -> painter.draw(solved, view));
    drawing.ifPresent(drawn -> notes.add(drawn.trouble()));
    return drawing
        .flatMap(Drawing::result)
        .map(track -> shown(runner.id(), true, track, view))
        .orElseGet(() -> shown(runner.id(), false, Track.ofRule(view, runner), view));
  }

  private static Shown shown(String id, boolean yours, Track track, View view) {
    Integer step = track.blewUpAt(view.landscape()).orElse(null);
    return new Shown(id, yours, track.path(), track.losses(), step);
  }

  /** The answers are the rule's, so they are true whatever the student's code does. */
  private static List<Question> questions(Exercise exercise) {
    List<Question> all = new ArrayList<>();
    for (Show.Try each : exercise.show().tries()) {
      View view = View.of(each.scene().view(), exercise);
      String says =
          Picture.say(
              each.scene(), Picture.of(view, Track.ofRule(view, view.runners().get(0))).measures());
      all.add(new Question(each.ask(), each.choices(), each.right(), each.scene().view(), says));
    }
    return all;
  }

  @Override
  public void close() {
    backlog.close();
    painter.close();
  }
}
