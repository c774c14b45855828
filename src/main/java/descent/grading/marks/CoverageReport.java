package descent.grading.marks;

import descent.course.Bundle;
import descent.course.Course;
import descent.course.Exercise;
import descent.io.Text;
import descent.judging.Coverage;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IBundleCoverage;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.report.IMultiReportOutput;
import org.jacoco.report.IReportVisitor;
import org.jacoco.report.ISourceFileLocator;
import org.jacoco.report.MultiReportVisitor;
import org.jacoco.report.html.HTMLFormatter;
import org.jacoco.report.xml.XMLFormatter;

/** JaCoCo's analysis of one submission, and its XML and HTML reports. */
public final class CoverageReport implements ISourceFileLocator {
  private static final Map<Exercise, Coverage> STUBS = new HashMap<>();

  // Not one CoverageBuilder, which refuses two files that each have a helper of the same name.
  private final List<IClassCoverage> reportedClasses = new ArrayList<>();
  private final List<ISourceFileCoverage> reportedFiles = new ArrayList<>();
  private final Map<String, String> sources = new HashMap<>();
  private final Map<String, ISourceFileCoverage> ran = new HashMap<>();
  private final String title;
  private final boolean bySuites;

  /** Where students write tests, it is their tests' coverage that counts, and no other. */
  public CoverageReport(Settings settings, String student) {
    title = "Descent: " + Text.oneLine(student);
    bySuites = settings.hasSuites();
  }

  /**
   * Adds an exercise. One that earns nothing counts as uncovered. So does one whose checks did not
   * run to their end, by its stub: leaving it out would raise the percentage. One that is excused
   * is in no total.
   */
  IBundleCoverage add(
      Exercise exercise,
      String source,
      Optional<Coverage> measured,
      boolean earns,
      boolean excused) {
    Coverage coverage = measured.orElseGet(() -> unrun(exercise));
    Collection<IClassCoverage> classes = (earns ? coverage : coverage.withheld()).analysed();
    if (exercise.isSuite()) {
      String file = exercise.subjectPath() + ".java";
      sources.put(file, Bundle.text(file));
    } else if (measured.isPresent()) {
      sources.put(exercise.file(), source);
      classes = earns ? Guards.forgive(classes, source) : classes;
    }
    CoverageBuilder alone = new CoverageBuilder();
    classes.forEach(alone::visitCoverage);
    if (exercise.isSuite() == bySuites && !excused) {
      reportedClasses.addAll(alone.getClasses());
      reportedFiles.addAll(alone.getSourceFiles());
    }
    if (earns && measured.isPresent()) {
      alone
          .getSourceFiles()
          .forEach(file -> ran.put(file.getPackageName() + "/" + file.getName(), file));
    }
    return alone.getBundle(exercise.id());
  }

  IBundleCoverage whole() {
    return JacocoInternals.bundle(title, reportedClasses, reportedFiles);
  }

  /** Returns JaCoCo's status of a line, counted from 1. A file that earned nothing has none. */
  public int statusOf(String file, int line) {
    return ran.containsKey(file) ? ran.get(file).getLine(line).getStatus() : ICounter.EMPTY;
  }

  /** {@code pages} opens each file of the HTML report, given its path. */
  public void write(OutputStream xml, Function<String, OutputStream> pages) throws IOException {
    IMultiReportOutput html =
        new IMultiReportOutput() {
          @Override
          public OutputStream createFile(String path) {
            return pages.apply(path);
          }

          @Override
          public void close() {}
        };
    try (xml) {
      IReportVisitor report =
          new MultiReportVisitor(
              List.of(
                  new XMLFormatter().createVisitor(xml), new HTMLFormatter().createVisitor(html)));
      report.visitInfo(List.of(), List.of());
      report.visitBundle(whole(), this);
      report.visitEnd();
    }
  }

  @Override
  public Reader getSourceFile(String packageName, String fileName) {
    // A file that did not run is counted by its stub, whose text is not the student's.
    String source = sources.get(packageName + "/" + fileName);
    return source == null ? null : new StringReader(source);
  }

  @Override
  public int getTabWidth() {
    return 2;
  }

  private static Coverage unrun(Exercise exercise) {
    return exercise.isSuite()
        ? Coverage.none(
            exercise.subjectPath(), Bundle.bytes(exercise.subjectPath() + ".class").orElseThrow())
        : stub(exercise);
  }

  private static synchronized Coverage stub(Exercise exercise) {
    if (!STUBS.containsKey(exercise)) {
      List<Exercise> all = Course.exercises().stream().filter(each -> !each.isSuite()).toList();
      Map<String, byte[]> compiled;
      try {
        compiled =
            new TreeCompiler()
                .compile(all.stream().collect(Collectors.toMap(Exercise::file, Exercise::stub)));
      } catch (CompileError e) {
        throw new IllegalStateException(e);
      }
      for (Exercise each : all) {
        STUBS.put(each, Coverage.none(each.qualifiedName(), compiled.get(each.qualifiedName())));
      }
    }
    return STUBS.get(exercise);
  }
}
