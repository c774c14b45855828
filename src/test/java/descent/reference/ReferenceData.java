package descent.reference;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Finds other people's data, which the project reads where it is offered and never ships. */
public final class ReferenceData {
  private ReferenceData() {}

  public static Path file(String name) {
    String folder = System.getenv("DESCENT_REFERENCE_DATA");
    assumeTrue(folder != null, "DESCENT_REFERENCE_DATA does not name the folder of outside data");
    return Path.of(folder, name);
  }
}
