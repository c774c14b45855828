package descent.runner;

import java.util.Map;

/** One exercise's class files and what JaCoCo saw run in each, by class name. */
public record Coverage(Map<String, Traced> classes) {
  /** {@code classFile} is Base64; {@code probes} is null for a class that was never loaded. */
  public record Traced(String classFile, boolean[] probes) {}
}
