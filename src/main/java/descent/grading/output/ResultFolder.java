package descent.grading.output;

import descent.grading.intake.Submission;
import descent.grading.marks.CoverageReport;
import descent.grading.marks.Grade;
import descent.grading.marks.History;
import descent.io.BadInput;
import descent.io.Inputs;
import descent.io.Output;
import descent.io.Storage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The folder of one submission's results. */
public final class ResultFolder implements AutoCloseable {
  static final String TEXT = "feedback.md";
  static final String PAGE = "feedback.html";
  private static final String COVERAGE = "coverage";

  private final Path folder;
  private final Output out;

  public ResultFolder(Path folder, Inputs inputs) {
    this.folder = folder;
    this.out = Output.toResults(folder, inputs, this::isEarlierOutput);
  }

  /** Returns the grade that is stored here. One of ours that is damaged is set aside. */
  public Optional<Grade> stored() throws IOException {
    Path file = folder.resolve(Grade.FILE);
    Optional<Grade> grade = Grade.read(file);
    if (grade.isEmpty() && Files.exists(file) && (out.lists(Grade.FILE) || hasOurCoverage())) {
      Storage.setAside(file);
    }
    if (grade.isPresent() && !out.mayReplace(Grade.FILE)) {
      throw new BadInput(
          file
              + " has been changed since Descent wrote it. To change a score, put it in a file for --adjustments, and delete this one.");
    }
    return grade;
  }

  public boolean isComplete() {
    return out.isComplete();
  }

  public void claim() {
    out.claim(TEXT, PAGE, "junit.xml", "jacoco.xml", COVERAGE + "/index.html", Grade.FILE);
  }

  public void write(Grade grade, Submission submission, CoverageReport coverage, History history)
      throws IOException {
    out.clear(COVERAGE);
    coverage.write(out.open("jacoco.xml"), path -> out.open(COVERAGE + "/" + path));
    out.write("junit.xml", JunitXml.of(grade));
    out.write(TEXT, Feedback.of(grade));
    out.write(PAGE, new StudentPage(grade, submission, coverage).html());
    if (history.regrades().isEmpty()) {
      out.discard(History.FILE);
    } else {
      out.write(History.FILE, history.toJson());
    }
    // Last, so that it vouches for all the others.
    out.write(Grade.FILE, grade.toJson());
    out.commit();
  }

  /** Removes what the tool wrote, and leaves whatever else is there. */
  public void remove() throws IOException {
    out.clear("");
    out.commit();
  }

  /** The first release kept no ledger, so its files are known by how they begin. */
  private boolean isEarlierOutput(String name, Path file) throws IOException {
    return switch (name) {
      case Grade.FILE -> Grade.read(file).isPresent();
      case TEXT -> Output.begins(file, "# [^\n]*: [\\d.]+ of [\\d.]+\n\nLine coverage ");
      case "junit.xml" ->
          Output.begins(file, "<\\?xml[^>]*><testsuites><testsuite .* file=\"exercises/descent/");
      case "jacoco.xml" -> hasOurCoverage();
      default ->
          name.startsWith(COVERAGE + "/")
              && hasOurCoverage()
              && (name.contains("/jacoco-resources/")
                  || Output.begins(file, "<\\?xml.*jacoco-resources/report.css"));
    };
  }

  private boolean hasOurCoverage() throws IOException {
    return Output.begins(folder.resolve("jacoco.xml"), "<\\?xml.*<report name=\"Descent[\":]");
  }

  @Override
  public void close() {
    out.close();
  }
}
