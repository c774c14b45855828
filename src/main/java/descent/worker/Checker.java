package descent.worker;

import descent.course.Course;
import descent.course.Exercise;
import descent.course.SourceTree;
import descent.diagnosis.known.KnownAnswers;
import descent.diagnosis.readings.Readings;
import descent.io.ToolFailure;
import descent.judging.SuiteScore;
import descent.quiz.CodeRequest;
import descent.quiz.Question;
import descent.runner.Failure;
import descent.runner.Status;
import descent.scenes.Picture;
import descent.scenes.Stage;
import descent.scenes.Track;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Checks exercises one at a time, in a worker that it keeps warm and replaces when it dies. */
public final class Checker implements AutoCloseable {

  /** A verdict and its search together, which with a start-up stay under 15 seconds. */
  private static final Duration IN_ALL = Duration.ofSeconds(12);

  private static final Duration LONGEST_SEARCH = Duration.ofSeconds(8);

  /** Several times what a search's budget in steps comes to, so that only those decide a score. */
  private static final Duration LONGEST_FOR_A_SCORE = Duration.ofSeconds(30);

  private static final Set<Status> SEARCHED =
      Set.of(Status.FAILED, Status.COMPILE_ERROR, Status.TIMEOUT, Status.CRASHED);
  private static final int ATTEMPTS = 3;
  private static final long PARTS_NANOS = Duration.ofSeconds(3).toNanos();

  /** Several times any worked answer. A longer file is compiled only when it is checked. */
  private static final int LONGEST_AHEAD = 30_000;

  private final boolean coreToSpare;
  private WorkerProcess worker;
  private volatile boolean busy;
  private Duration used = Duration.ZERO;
  private Predicate<Duration> unwanted = checking -> false;

  public Checker() {
    this(true);
  }

  private Checker(boolean coreToSpare) {
    this.coreToSpare = coreToSpare;
  }

  /** Returns a checker for grading, where a class keeps every core busy. */
  public static Checker onABusyMachine() {
    return new Checker(false);
  }

  /** Starts the worker now, so that it boots while the caller gets ready. */
  public void start() {
    if (worker == null || !worker.isAlive()) {
      worker = Spares.take(coreToSpare);
    }
  }

  /** Has runs throw {@link Cancelled} once this holds, given how long their checks have run. */
  public void cancelWhen(Predicate<Duration> condition) {
    unwanted = condition;
  }

  /** Makes checking all of these quicker. No verdict depends on it. */
  public void compileAhead(Collection<Exercise> exercises, SourceTree tree) {
    Map<String, String> sources = new TreeMap<>();
    exercises.forEach(exercise -> sources.putAll(tree.readWithParts(exercise)));
    sources.values().removeIf(source -> source.length() > LONGEST_AHEAD);
    if (sources.size() > 1) {
      try {
        runOnce(new Job(null, sources, 1, false, addedAmong(exercises), null));
      } catch (ToolFailure e) {
        // Each exercise's own job compiles it, and is tried again if it fails too.
        close();
      }
    }
  }

  /** Checks an exercise, after its parts, and does not search for a cause. */
  public Verdict check(Exercise exercise, SourceTree tree, long seed) {
    return checkAnswer(exercise, tree, seed, false, part -> check(part, tree, seed).solved())
        .verdict();
  }

  /** {@code solved} is asked about each part, as the caller may well know already. */
  public CheckedAnswer checkAnswer(
      Exercise exercise, SourceTree tree, long seed, boolean grading, Predicate<Exercise> solved) {
    Job job = job(exercise, tree, seed, grading, null);
    String source = job.sources().get(exercise.file());
    long began = System.nanoTime();
    Optional<JobResult> obstacle = obstacle(exercise, tree, source, solved);
    JobResult result = obstacle.orElseGet(() -> run(job));
    Verdict verdict = Verdict.of(exercise, source, result);
    boolean searched = obstacle.isEmpty() && SEARCHED.contains(verdict.status());
    Job read = searched ? job.withReadings() : job;
    if (verdict.status() == Status.FAILED && !read.equals(job)) {
      began = System.nanoTime();
      result = run(read);
      verdict = Verdict.of(exercise, source, result);
    }
    // What it would have taken on an idle machine, where code may also have stood still a while.
    Duration taken = Duration.ofNanos(System.nanoTime() - began);
    Duration left = IN_ALL.minus(Collections.min(List.of(taken, used.plusSeconds(3))));
    Duration patience =
        grading ? LONGEST_FOR_A_SCORE : Collections.min(List.of(left, LONGEST_SEARCH));
    // A run that was stopped says little of which checks pass.
    List<String> passed = result.stopped() == null ? result.passed() : List.of();
    Job search = read.searching(new Job.Search(passed, patience.toMillis()));
    return new CheckedAnswer(verdict, result, searched && patience.toSeconds() > 1 ? search : null);
  }

  /** Returns the JSON of an instructor's exercise's {@link KnownAnswers}, or null. */
  public String takeReadings(
      Exercise exercise, SourceTree solutions, List<Readings.Specimen> specimens) {
    return run(job(exercise, solutions, 1, false, null).reading(specimens)).drawn();
  }

  /** Returns no questions about a file that does not compile, may not run, or runs away. */
  public List<Question> questions(Exercise exercise, SourceTree tree, CodeRequest request) {
    String json = run(job(exercise, tree, 1, false, null).asking(request)).drawn();
    return json == null ? List.of() : List.of(Stage.GSON.fromJson(json, Question[].class));
  }

  /** Adds to a verdict what a search for its cause finds. {@code overtaken} cancels that. */
  public CheckedAnswer explain(CheckedAnswer checked, BooleanSupplier overtaken) {
    Job job = checked.search();
    if (job == null) {
      return checked;
    }
    Predicate<Duration> usual = unwanted;
    unwanted = checking -> overtaken.getAsBoolean() || usual.test(checking);
    try {
      return checked.with(run(job).explanation());
    } finally {
      unwanted = usual;
    }
  }

  /**
   * Spares the search where formulas, each with its line, are shown to be all that is wrong, and no
   * credit waits on a mend.
   */
  public CheckedAnswer explainUnlessSettled(CheckedAnswer checked) {
    Verdict verdict = checked.verdict();
    boolean settled =
        verdict.otherLinesRight()
            && verdict.findings().stream().allMatch(finding -> finding.line() != null)
            && checked.grounds().map(found -> found.accounted() && !found.lacks()).orElse(true);
    SuiteScore suite = verdict.suite();
    // A suite's search is slow, and adds to its credit only where an invalid test held catches.
    boolean counted =
        checked.isGraded()
            && suite != null
            && (suite.counted().invalidTests().isEmpty() || suite.counted().missed().isEmpty());
    return settled || counted ? checked : explain(checked, () -> false);
  }

  /** Finds out only whether an answer passes, which for a wrong one is far quicker than why not. */
  public Verdict checkBriefly(Exercise exercise, SourceTree tree, long seed) {
    Job job = job(exercise, tree, seed, false, null).briefly();
    return Verdict.of(exercise, job.sources().get(exercise.file()), run(job));
  }

  /** Runs an exercise's code for a picture: see {@link Stage#perform}. Its file must exist. */
  public <T> Drawing<T> draw(Exercise exercise, SourceTree tree, String view, Class<T> type) {
    return draw(job(exercise, tree, 1, false, view), type);
  }

  /** Draws an optimizer, but soon stops one that goes on and on, which leaves the worker warm. */
  public Drawing<Track> sketch(Exercise exercise, SourceTree tree, String view) {
    return draw(job(exercise, tree, 1, false, view).briefly(), Track.class);
  }

  /** Runs the scene of an exercise that has no rule. It may draw its problems from the seed. */
  public Optional<Picture> picture(Exercise exercise, SourceTree tree, long seed) {
    return exercise.ownChecks() != null
        ? Optional.empty()
        : draw(job(exercise, tree, seed, false, exercise.show().scene().view()), Picture.class)
            .result();
  }

  private <T> Drawing<T> draw(Job job, Class<T> type) {
    JobResult result = run(job);
    return new Drawing<>(
        Optional.ofNullable(Stage.GSON.fromJson(result.drawn(), type)),
        result.failures().stream().map(Failure::message).findFirst().orElse(""),
        result.printed(),
        result.stopped() == Status.TIMEOUT);
  }

  private static Job job(
      Exercise exercise, SourceTree tree, long seed, boolean grading, String view) {
    List<Exercise> added = addedAmong(List.of(exercise));
    return new Job(exercise.id(), tree.readWithParts(exercise), seed, grading, added, view);
  }

  private static List<Exercise> addedAmong(Collection<Exercise> exercises) {
    return exercises.stream()
        .flatMap(exercise -> Course.withParts(exercise).stream())
        .filter(part -> part.ownChecks() != null)
        .toList();
  }

  private static Optional<JobResult> obstacle(
      Exercise exercise, SourceTree tree, String source, Predicate<Exercise> solved) {
    if (source == null) {
      String message = "There is no file " + tree.pathOf(exercise) + ".";
      return Optional.of(JobResult.stoppedBy(Status.MISSING, "exists", message));
    }
    if (SourceTree.isTooLong(source)) {
      String message = exercise.fileName() + " is over the limit of 1 MB. Is it the right file?";
      return Optional.of(JobResult.stoppedBy(Status.COMPILE_ERROR, "compiles", message));
    }
    List<String> unsolved = new ArrayList<>();
    long began = System.nanoTime();
    for (Exercise part : Course.withParts(exercise)) {
      // Several parts that never end must not add up to a long wait.
      boolean enough = !unsolved.isEmpty() && System.nanoTime() - began > PARTS_NANOS;
      if (!enough && !part.equals(exercise) && !solved.test(part)) {
        unsolved.add(part.id());
      }
    }
    String message = "Solve these first: " + String.join(", ", unsolved) + ".";
    Failure failure = new Failure("its parts are solved", message, "", Failure.Kind.PARTS_UNSOLVED);
    return unsolved.isEmpty()
        ? Optional.empty()
        : Optional.of(JobResult.stoppedBy(Status.FAILED, failure));
  }

  /** The tool's own failure is never a verdict: it is tried again, and then thrown. */
  private JobResult run(Job job) {
    for (int attempt = 1; ; attempt++) {
      try {
        return runOnce(job);
      } catch (ToolFailure e) {
        String what = "The process that checks " + job.id() + " failed (" + e.getMessage() + ")";
        if (attempt == ATTEMPTS) {
          throw new ToolFailure(
              what
                  + ", three times. This says nothing of the code, and no result was stored."
                  + " Free some memory, and try again.");
        }
        System.err.println(what + ". Trying again.");
      }
    }
  }

  private JobResult runOnce(Job job) {
    boolean reusable = false;
    busy = true;
    try {
      start();
      try {
        JobResult result = worker.run(job, unwanted);
        used = worker.used();
        reusable = !result.last();
        return result;
      } catch (Cancelled e) {
        reusable = job.search() != null && worker.callOff();
        throw e;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Cancelled();
    } finally {
      if (!reusable) {
        close();
      }
      busy = false;
    }
  }

  @Override
  public void close() {
    if (worker != null && busy) {
      worker.close();
    } else if (worker != null) {
      Spares.giveBack(worker);
    }
    worker = null;
  }
}
