package descent.grading.marks;

import descent.course.Course;
import descent.course.Exercise;
import descent.runner.Coverage;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IBundleCoverage;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.internal.analysis.BundleCoverageImpl;
import org.jacoco.core.internal.data.CRC64;
import org.jacoco.report.IMultiReportOutput;
import org.jacoco.report.IReportVisitor;
import org.jacoco.report.ISourceFileLocator;
import org.jacoco.report.MultiReportVisitor;
import org.jacoco.report.html.HTMLFormatter;
import org.jacoco.report.xml.XMLFormatter;

/** JaCoCo's analysis of one submission, and its XML and HTML reports. */
public final class CoverageReport implements ISourceFileLocator {
  private static final Map<Exercise, Coverage> STUBS = new HashMap<>();

  private final List<IClassCoverage> classes = new ArrayList<>();
  private final List<ISourceFileCoverage> files = new ArrayList<>();
  private final Map<String, String> sources = new HashMap<>();

  /**
   * Adds an exercise. One whose checks did not run to their end counts as its stub, with nothing
   * covered: leaving it out would raise the percentage.
   */
  IBundleCoverage add(Exercise exercise, String source, Optional<Coverage> measured)
      throws IOException {
    sources.put(exercise.file(), measured.isPresent() ? source : exercise.stub());
    CoverageBuilder builder = new CoverageBuilder();
    for (Map.Entry<String, Coverage.Traced> type :
        measured.orElseGet(() -> stub(exercise)).classes().entrySet()) {
      byte[] classFile = Base64.getDecoder().decode(type.getValue().classFile());
      ExecutionDataStore ran = new ExecutionDataStore();
      if (type.getValue().probes() != null) {
        ran.put(
            new ExecutionData(
                CRC64.classId(classFile),
                type.getKey().replace('.', '/'),
                type.getValue().probes()));
      }
      new Analyzer(ran, builder).analyzeClass(classFile, type.getKey());
    }
    classes.addAll(builder.getClasses());
    files.addAll(builder.getSourceFiles());
    return builder.getBundle(exercise.id());
  }

  IBundleCoverage whole() {
    return new BundleCoverageImpl("Descent", classes, files);
  }

  static Grade.Share share(ICounter counter) {
    return new Grade.Share(counter.getCoveredCount(), counter.getTotalCount());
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
    return new StringReader(sources.get(packageName + "/" + fileName));
  }

  @Override
  public int getTabWidth() {
    return 2;
  }

  private static synchronized Coverage stub(Exercise exercise) {
    if (STUBS.isEmpty()) {
      Map<String, byte[]> compiled;
      try {
        compiled =
            new TreeCompiler()
                .compile(
                    Course.exercises().stream()
                        .collect(Collectors.toMap(Exercise::file, Exercise::stub)));
      } catch (CompileError e) {
        throw new IllegalStateException(e);
      }
      for (Exercise each : Course.exercises()) {
        String classFile = Base64.getEncoder().encodeToString(compiled.get(each.qualifiedName()));
        STUBS.put(
            each, new Coverage(Map.of(each.qualifiedName(), new Coverage.Traced(classFile, null))));
      }
    }
    return STUBS.get(exercise);
  }
}
