package descent.tutor;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.course.Progress;
import descent.course.SourceTree;
import descent.course.Storage;
import descent.course.Workspace;
import descent.runner.CheckList;
import descent.runner.Checker;
import descent.runner.Status;
import descent.runner.Verdict;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** One student's work on one tree: it checks exercises, and remembers what it found. */
public final class Session implements AutoCloseable {
  private final Checker checker = new Checker();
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
    SourceTree snapshot = snapshot(exercise);
    Verdict verdict = checker.check(exercise, snapshot, seed);
    // A runaway's verdict is kept too: otherwise every `list` would wait for it again.
    progress.record(
        tree.pathOf(exercise),
        new Progress.Result(
            digest(exercise, snapshot),
            verdict.status().label(),
            verdict.passed(),
            verdict.total()));
    return verdict;
  }

  /** Returns where an exercise stands, running its checks only if its files have changed. */
  public Progress.Result standing(Exercise exercise) {
    String digest = digest(exercise, tree);
    Optional<String> source = tree.read(exercise);
    if (source.isEmpty() || Course.isUntouched(exercise, source.get())) {
      Status status = source.isEmpty() ? Status.MISSING : Status.TODO;
      return new Progress.Result(digest, status.label(), 0, CheckList.of(exercise).size());
    }
    return progress
        .resultOf(tree.pathOf(exercise), digest)
        .orElseGet(
            () -> {
              Verdict now = check(exercise);
              return new Progress.Result(digest, now.status().label(), now.passed(), now.total());
            });
  }

  public boolean isSolved(Exercise exercise) {
    return Status.PASSED.label().equals(standing(exercise).status());
  }

  public Optional<Exercise> firstUnsolved() {
    return Course.exercises().stream().filter(exercise -> !isSolved(exercise)).findFirst();
  }

  /** Reads the files once, so that a save during the run cannot get an older text's verdict. */
  private SourceTree snapshot(Exercise exercise) {
    Map<String, String> sources = new HashMap<>();
    for (Exercise part : Course.withParts(exercise)) {
      tree.read(part).ifPresent(text -> sources.put(part.id(), text));
    }
    return SourceTree.of(tree.name(), sources);
  }

  private static String digest(Exercise exercise, SourceTree tree) {
    return Storage.digest(Bundle.edition() + tree.readWithParts(exercise));
  }

  @Override
  public void close() {
    checker.close();
  }
}
