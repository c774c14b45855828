package descent.judging;

import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.data.SessionInfoStore;
import org.jacoco.core.instr.Instrumenter;
import org.jacoco.core.runtime.IRuntime;
import org.jacoco.core.runtime.RuntimeData;
import org.jacoco.core.runtime.SystemPropertiesRuntime;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Measures one run with JaCoCo, in memory, so that no other run's data can mix with it. */
public final class CoverageMeter {
  private final IRuntime runtime = new SystemPropertiesRuntime();
  private final RuntimeData data = new RuntimeData();
  private final Map<String, byte[]> measured = new TreeMap<>();
  private final ExecutionDataStore kept = new ExecutionDataStore();

  /** Returns a copy of one of the tool's own classes, with probes. */
  Class<?> start(Class<?> given) {
    String name = given.getName();
    byte[] classFile = Judge.resource(name.replace('.', '/') + ".class").orElseThrow();
    Map<String, byte[]> probed = start(given.getSimpleName() + ".java", Map.of(name, classFile));
    return new SuiteLoader(wanted -> Optional.ofNullable(probed.get(wanted))).find(name);
  }

  /** Returns the classes with probes in those that are from this source file. */
  public Map<String, byte[]> start(String fileName, Map<String, byte[]> classes) {
    Map<String, byte[]> probed = new HashMap<>(classes);
    try {
      runtime.startup(data);
      for (Map.Entry<String, byte[]> type : classes.entrySet()) {
        if (isFrom(fileName, type.getValue())) {
          measured.put(type.getKey(), type.getValue());
          probed.put(type.getKey(), instrumented(type.getKey(), type.getValue()));
        }
      }
    } catch (Exception e) {
      throw new IllegalStateException("JaCoCo does not start", e);
    }
    return probed;
  }

  public static boolean isFrom(String fileName, byte[] classFile) {
    ClassNode type = new ClassNode();
    new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
    return fileName.equals(type.sourceFile);
  }

  /** A method near the JVM's size limit has no room for probes. It runs, and counts as missed. */
  private byte[] instrumented(String name, byte[] classFile) {
    try {
      return new Instrumenter(runtime).instrument(classFile, name);
    } catch (IOException e) {
      return classFile;
    }
  }

  /** Keeps or forgets what has run since the last part ended. */
  void endPart(boolean counts) {
    data.collect(
        ran -> {
          if (counts) {
            kept.put(new ExecutionData(ran.getId(), ran.getName(), ran.getProbes().clone()));
          }
        },
        new SessionInfoStore(),
        true);
  }

  public Coverage stop() {
    endPart(true);
    runtime.shutdown();
    return soFar();
  }

  /** Returns the coverage of the parts that were kept. */
  Coverage soFar() {
    Map<String, ExecutionData> ran = new HashMap<>();
    kept.getContents().forEach(type -> ran.put(type.getName().replace('/', '.'), type));
    Map<String, Coverage.Traced> classes = new TreeMap<>();
    measured.forEach(
        (name, bytes) -> {
          String classFile = Base64.getEncoder().encodeToString(bytes);
          ExecutionData seen = ran.get(name);
          classes.put(
              name,
              seen == null
                  ? new Coverage.Traced(classFile, 0, null)
                  : new Coverage.Traced(classFile, seen.getId(), seen.getProbes()));
        });
    return new Coverage(classes);
  }
}
