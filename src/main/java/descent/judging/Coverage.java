package descent.judging;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;

/** One source file's class files and what JaCoCo saw run in each, by class name. */
public record Coverage(Map<String, Traced> classes) {
  /**
   * {@code classFile} is Base64; {@code probes} is null, and JaCoCo's {@code id} 0, if it never
   * ran.
   */
  public record Traced(String classFile, long id, boolean[] probes) {}

  /** Returns the coverage of classes of which nothing ran. */
  public static Coverage none(String name, byte[] classFile) {
    return new Coverage(
        Map.of(name, new Traced(Base64.getEncoder().encodeToString(classFile), 0, null)));
  }

  /** Returns the same classes, as if nothing had run. */
  public Coverage withheld() {
    Map<String, Traced> unrun = new TreeMap<>();
    classes.forEach((name, type) -> unrun.put(name, new Traced(type.classFile(), 0, null)));
    return new Coverage(unrun);
  }

  public Collection<IClassCoverage> analysed() {
    CoverageBuilder builder = new CoverageBuilder();
    for (Map.Entry<String, Traced> type : classes.entrySet()) {
      byte[] classFile = Base64.getDecoder().decode(type.getValue().classFile());
      String name = type.getKey().replace('.', '/');
      ExecutionDataStore ran = new ExecutionDataStore();
      if (type.getValue().probes() != null) {
        ran.put(new ExecutionData(type.getValue().id(), name, type.getValue().probes()));
      }
      try {
        new Analyzer(ran, builder).analyzeClass(classFile, name);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return builder.getClasses();
  }
}
