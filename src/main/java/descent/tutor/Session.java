package descent.tutor;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.Progress;
import descent.course.SourceTree;
import descent.course.Workspace;
import descent.io.Storage;
import descent.runner.CheckList;
import descent.runner.Status;
import descent.worker.CheckedAnswer;
import descent.worker.Checker;
import descent.worker.Verdict;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/** One student's work on one tree: it checks exercises, and remembers what it found. */
public final class Session implements AutoCloseable {
  private record Known(Map<String, String> sources, Progress.Result result) {}

  private final Checker checker = new Checker();
  private final Map<Exercise, Known> known = new HashMap<>();
  private final Set<Exercise> unfinished = new HashSet<>();
  private final Map<Exercise, CheckedAnswer> latest = new HashMap<>();
  private final Progress progress;
  private final SourceTree tree;
  private final long seed;

  public Session(Workspace workspace, SourceTree tree, long seed) {
    this.progress = new Progress(workspace);
    this.tree = tree;
    this.seed = seed;
  }

  public SourceTree tree() {
    return tree;
  }

  public long seed() {
    return seed;
  }

  public Progress progress() {
    return progress;
  }

  public Checker checker() {
    return checker;
  }

  /** Runs the checks on the files as they are at this moment. */
  public Verdict check(Exercise exercise) {
    Map<String, String> sources = snapshot(exercise);
    unfinished.add(exercise);
    CheckedAnswer checked =
        checker.checkAnswer(
            exercise, SourceTree.of(tree.name(), sources), seed, false, this::isSolved);
    Verdict verdict = checked.verdict();
    latest.put(exercise, checked);
    unfinished.remove(exercise);
    Progress.Result result =
        new Progress.Result(
            digest(exercise, sources), verdict.status().label(), verdict.passed(), verdict.total());
    // A runaway's result is kept too: otherwise every `list` would wait for it again.
    progress.record(tree.pathOf(exercise), result);
    known.put(exercise, new Known(sources, result));
    return verdict;
  }

  /** Returns the exercise's last verdict, with what a search for its cause adds to it. */
  public Verdict explain(Exercise exercise, BooleanSupplier overtaken) {
    latest.put(exercise, checker.explain(latest.get(exercise), overtaken));
    return latest.get(exercise).verdict();
  }

  /** Does the same, unless every slip has its line already. */
  Verdict explainUnlessSettled(Exercise exercise) {
    return checker.explainUnlessSettled(latest.get(exercise)).verdict();
  }

  boolean awaitsSearch(Exercise exercise) {
    return latest.get(exercise).awaitsSearch();
  }

  /** Runs the checks, and waits for the search. */
  public Verdict checkAndExplain(Exercise exercise) {
    check(exercise);
    return explain(exercise, () -> false);
  }

  /** Returns the hints on the exercise's file, as it was last checked. */
  List<String> hints(Exercise exercise) {
    return latest.containsKey(exercise) ? explain(exercise, () -> false).hints() : List.of();
  }

  /** Returns the start of what an exercise's code printed when it was last checked. */
  String printed(Exercise exercise) {
    return latest.containsKey(exercise) ? latest.get(exercise).printed() : "";
  }

  /** Returns where an exercise stands, running its checks only if its files have changed. */
  public Progress.Result standing(Exercise exercise) {
    Map<String, String> sources = snapshot(exercise);
    if (!known.containsKey(exercise) || !known.get(exercise).sources().equals(sources)) {
      recall(exercise, sources)
          .ifPresentOrElse(
              result -> known.put(exercise, new Known(sources, result)), () -> check(exercise));
    }
    return known.get(exercise).result();
  }

  public boolean isSolved(Exercise exercise) {
    return Status.PASSED.label().equals(standing(exercise).status());
  }

  /** Leaves out any whose last run was cancelled, and does not wait for that again. */
  public int countSolved() {
    return (int)
        Course.exercises().stream().filter(e -> !unfinished.contains(e) && isSolved(e)).count();
  }

  public Optional<Exercise> firstUnsolved() {
    return Course.exercises().stream().filter(exercise -> !isSolved(exercise)).findFirst();
  }

  private Optional<Progress.Result> recall(Exercise exercise, Map<String, String> sources) {
    String source = sources.get(exercise.id());
    if (source == null || exercise.isUntouched(source)) {
      Status status = source == null ? Status.MISSING : Status.TODO;
      return Optional.of(new Progress.Result("", status.label(), 0, CheckList.of(exercise).size()));
    }
    return progress.resultOf(tree.pathOf(exercise), digest(exercise, sources));
  }

  /** Reads the files once, so that a save during a run cannot get an older text's verdict. */
  private Map<String, String> snapshot(Exercise exercise) {
    Map<String, String> sources = new TreeMap<>();
    for (Exercise part : Course.withParts(exercise)) {
      tree.read(part).ifPresent(text -> sources.put(part.id(), text));
    }
    return sources;
  }

  private static String digest(Exercise exercise, Map<String, String> sources) {
    return Storage.digest(Course.editionOf(List.of(exercise)) + sources);
  }

  @Override
  public void close() {
    checker.close();
  }
}
