package descent.play;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Show;
import descent.io.Storage;
import descent.lab.Contours;
import descent.runner.Status;
import descent.scenes.Landscape;
import descent.scenes.Picture;
import descent.scenes.Stage;
import descent.scenes.Track;
import descent.scenes.View;
import descent.tutor.Session;
import descent.tutor.Style;
import descent.tutor.VerdictText;
import descent.worker.Cancelled;
import descent.worker.Drawing;
import descent.worker.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Works out what the page shows. The rules run here, and the student's code in the worker. */
final class Playground {
  private static final int CONTOURS = 12;

  /** {@code yours} is false for the path of a rule. */
  private record Shown(
      String id, boolean yours, List<double[]> path, List<Double> losses, boolean diverged) {}

  private record Checked(Map<String, String> sources, Verdict verdict) {}

  private record Question(
      String ask, List<String> choices, String right, String view, String says) {}

  private final Session session;
  private final AtomicInteger waiting = new AtomicInteger();
  private final Map<Exercise, Checked> checked = new HashMap<>();
  private final Map<Exercise, List<Question>> questions = new HashMap<>();

  Playground(Session session) {
    this.session = session;
  }

  static List<Exercise> optimizers() {
    return Course.exercises().stream().filter(exercise -> exercise.optimizer() != null).toList();
  }

  /** Returns a text that changes with every save of an optimizer. It never waits for a run. */
  String edition() {
    return Storage.digest(
        optimizers().stream().map(session.tree()::readWithParts).toList().toString());
  }

  String answer(Exercise exercise, String address) {
    waiting.incrementAndGet();
    try {
      return draw(exercise, address);
    } finally {
      waiting.decrementAndGet();
    }
  }

  /** Returns the verdict's detail after the search for its cause, which gives way to a drawing. */
  synchronized String findings(Exercise exercise) {
    verdict(exercise);
    try {
      Verdict explained = session.explain(exercise, () -> waiting.get() > 0);
      checked.put(exercise, new Checked(checked.get(exercise).sources(), explained));
      return detail(explained);
    } catch (Cancelled e) {
      return "";
    }
  }

  private String detail(Verdict verdict) {
    VerdictText text = new VerdictText(Style.PLAIN, session.tree(), session.seed());
    if (verdict.solved() || verdict.status() == Status.TODO) {
      return "";
    }
    return VerdictText.explanation(verdict, 3)
        .filter(any -> verdict.status() == Status.FAILED)
        .orElseGet(() -> text.detail(verdict));
  }

  private synchronized String draw(Exercise exercise, String address) {
    View view = View.of(address, exercise);
    Map<String, Object> page = new HashMap<>(scenery(view));
    page.put("edition", edition());
    Verdict verdict = verdict(exercise);
    List<Shown> tracks = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    Track rule = Track.ofRule(view, view.runners().get(0));
    Optional<Track> yours = Optional.empty();
    if (verdict.solved() || verdict.status() == Status.FAILED) {
      Drawing<Track> drawing =
          session.checker().draw(exercise, session.tree(), view.address(), Track.class);
      yours = drawing.result();
      notes.add(drawing.trouble());
      page.put("printed", drawing.printed());
    }
    yours.ifPresent(track -> tracks.add(shown(exercise.id(), true, track)));
    if (yours.isEmpty() || !verdict.solved()) {
      tracks.add(shown(exercise.id(), false, rule));
    }
    view.runners().stream().skip(1).forEach(runner -> tracks.add(overlay(view, runner, notes)));
    // After a runaway, the next worker boots while the student reads.
    session.checker().start();

    page.put("tracks", tracks);
    page.put("notes", notes);
    page.put("fields", yours.map(Track::states).orElse(List.of()));
    page.put("states", exercise.derived() ? List.of() : rule.states());
    page.putAll(about(exercise, verdict));
    return Stage.GSON.toJson(page);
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

  private Map<String, Object> about(Exercise exercise, Verdict verdict) {
    VerdictText text = new VerdictText(Style.PLAIN, session.tree(), session.seed());
    return Map.of(
        "id",
        exercise.id(),
        "title",
        exercise.title(),
        "file",
        session.tree().pathOf(exercise),
        "rule",
        exercise.derived() ? List.of() : exercise.optimizer().rule().text(),
        "headline",
        text.headline(verdict),
        "detail",
        detail(verdict),
        "optimizers",
        optimizers().stream().map(Exercise::id).toList(),
        "solved",
        optimizers().stream().filter(session::isSolved).map(Exercise::id).toList(),
        "tries",
        questions.computeIfAbsent(exercise, Playground::questions));
  }

  /** An optimizer that is not solved, or not in this assignment, is drawn by its rule. */
  private Shown overlay(View view, View.Runner runner, List<String> notes) {
    Optional<Drawing<Track>> drawing =
        Course.withId(runner.id())
            .filter(session::isSolved)
            .map(
                solved ->
                    session.checker().draw(solved, session.tree(), view.address(), Track.class));
    drawing.ifPresent(drawn -> notes.add(drawn.trouble()));
    return drawing
        .flatMap(Drawing::result)
        .map(track -> shown(runner.id(), true, track))
        .orElseGet(() -> shown(runner.id(), false, Track.ofRule(view, runner)));
  }

  private static Shown shown(String id, boolean yours, Track track) {
    return new Shown(id, yours, track.path(), track.losses(), track.diverged());
  }

  private Verdict verdict(Exercise exercise) {
    Map<String, String> sources = session.tree().readWithParts(exercise);
    if (!checked.containsKey(exercise) || !checked.get(exercise).sources().equals(sources)) {
      checked.put(exercise, new Checked(sources, session.check(exercise)));
    }
    return checked.get(exercise).verdict();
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
}
