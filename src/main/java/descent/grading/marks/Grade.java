package descent.grading.marks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import descent.diagnosis.Finding;
import descent.diagnosis.FindingsText;
import descent.diagnosis.Mistake;
import descent.diagnosis.grounds.Cause;
import descent.grading.intake.Adjustment;
import descent.io.BadInput;
import descent.io.Storage;
import descent.judging.Share;
import descent.judging.SuiteScore;
import descent.rules.Digits;
import descent.runner.Failure;
import descent.runner.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.ObjectUtils;

/**
 * One submission's result, as {@code grade.json} holds it.
 *
 * @param score the exercises' scores, less the late penalty, plus the adjustments of the total
 * @param latePenalty in points
 * @param digest of the files, the settings and the tool: a grade with the same one need not be
 *     redone
 * @param gatesMissed a sentence for each of the pass mark and the coverage gates that is not met
 * @param delay null unless it is {@code late}
 * @param absent whether nothing was handed in
 * @param excused whether the whole assignment is. What is excused has a score and a maximum of 0
 * @param basis null in a grade of an earlier release
 */
public record Grade(
    int format,
    String student,
    long seed,
    double score,
    double maxScore,
    Share lines,
    Share branches,
    List<String> gatesMissed,
    List<String> problems,
    List<Mark> exercises,
    String digest,
    Scheme credit,
    boolean late,
    double latePenalty,
    List<Adjustment> adjustments,
    Delay delay,
    boolean absent,
    boolean excused,
    Basis basis) {
  static final int FORMAT = 1;
  public static final String FILE = "grade.json";

  private static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
          .serializeNulls()
          .setPrettyPrinting()
          .create();

  /** A grade from the first release has neither. */
  public Grade {
    credit = credit == null ? Scheme.CHECKS : credit;
    adjustments = adjustments == null ? List.of() : adjustments;
  }

  /**
   * Digests by which a regrade can tell what has changed.
   *
   * @param files by exercise, for those that were handed in
   */
  public record Basis(String tool, String latePolicy, Map<String, String> files) {}

  /** Points that an exercise has lost, and what for. */
  public record Loss(double points, String reason) {
    public String inWords() {
      return "−" + Digits.toCents(points) + ": " + reason;
    }
  }

  /**
   * One exercise's result.
   *
   * @param score {@code maxScore}, less what is {@code lost}, plus its adjustments
   * @param suite null unless the exercise is to write tests
   * @param causes each mistake, once
   * @param doubt why a person should look at the credit, or null
   * @param measured the number by which its exercise ranks a class, or null. It earns no points
   */
  public record Mark(
      String id,
      String file,
      Status status,
      int passed,
      int total,
      double score,
      double maxScore,
      Share lines,
      Share branches,
      Mistake diagnosis,
      String observation,
      List<String> passedChecks,
      List<Failure> failures,
      List<Finding> findings,
      boolean otherLinesRight,
      String remark,
      SuiteScore suite,
      List<Loss> lost,
      List<Cause> causes,
      String doubt,
      Double measured) {
    /** A grade from before there were findings has none. */
    public Mark {
      findings = findings == null ? List.of() : findings;
      lost = lost == null ? List.of() : lost;
      causes = causes == null ? List.of() : causes;
    }

    /** Returns the first failure, followed by the findings or else the observation. */
    public String explanation() {
      Failure first = failures.get(0);
      String explanation =
          findings.isEmpty()
              ? observation
              : FindingsText.of(
                  findings, otherLinesRight, file.replaceAll(".*/", ""), findings.size());
      return (status == Status.FAILED ? "Failed check: " + first.check() + ".\n" : "")
          + first.message()
          + (suite != null && suite.valid() && failures.size() > 1
              ? "\n\n" + failures.get(1).message()
              : "")
          + (explanation == null ? "" : "\n\n" + explanation);
    }
  }

  public boolean excuses(Mark mark) {
    return Adjustment.excusing(adjustments, mark.id()).isPresent();
  }

  /** Returns the marks that are not excused. */
  public List<Mark> counted() {
    return exercises.stream().filter(mark -> !excuses(mark)).toList();
  }

  /** Returns what an exercise earned before its adjustments. */
  public double earned(Mark mark) {
    return Adjustment.to(adjustments, mark.id()).isEmpty()
        ? mark.score()
        : mark.maxScore() - mark.lost().stream().mapToDouble(Loss::points).sum();
  }

  /** Returns "7.5 of 10", or "excused". */
  public String outcome() {
    return excused ? "excused" : Digits.toCents(score) + " of " + Digits.toCents(maxScore);
  }

  public String outcome(Mark mark) {
    return excuses(mark)
        ? "excused"
        : Digits.toCents(mark.score()) + " of " + Digits.toCents(mark.maxScore());
  }

  /** Returns what its student should know besides the scores. */
  public List<String> notices() {
    return Stream.of(gatesMissed, problems, Attention.ofStubs(this).stream().toList())
        .flatMap(List::stream)
        .toList();
  }

  /** Returns how many wrong versions the student's own tests catch, if any tests were assigned. */
  public Optional<Share> caught() {
    return counted().stream()
        .map(Mark::suite)
        .filter(Objects::nonNull)
        .map(suite -> new Share(suite.caught(), suite.mistakes()))
        .reduce((a, b) -> new Share(a.covered() + b.covered(), a.total() + b.total()));
  }

  public String toJson() {
    return GSON.toJson(this);
  }

  /** Reads a stored grade. One that is absent, damaged or no grade at all is simply not there. */
  public static Optional<Grade> read(Path file) {
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try {
      String text = Storage.read(file);
      Grade grade = GSON.fromJson(text, Grade.class);
      if (grade != null && grade.format() > FORMAT) {
        throw new BadInput(file + " is from a newer Descent. Use that version, or another --out.");
      }
      boolean garbled =
          !Arrays.equals(text.getBytes(UTF_8), Files.readAllBytes(file)) && text.contains("\uFFFD");
      return Optional.ofNullable(grade).filter(found -> !garbled && found.isWhole());
    } catch (JsonParseException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private boolean isWhole() {
    return ObjectUtils.allNotNull(
            student, lines, branches, gatesMissed, problems, exercises, digest)
        && exercises.stream()
            .allMatch(
                mark ->
                    mark != null
                        && ObjectUtils.allNotNull(mark.id, mark.status, mark.failures)
                        && (mark.status == Status.PASSED || !mark.failures.isEmpty()));
  }
}
