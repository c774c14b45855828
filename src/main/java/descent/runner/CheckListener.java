package descent.runner;

import java.util.List;
import org.junit.platform.launcher.TestExecutionListener;

/** Hears how each check ends, whether an engine runs it or it is simply called. */
public interface CheckListener extends TestExecutionListener {
  void begin(String check);

  /** Ends the current check, which has passed if {@code thrown} is null. */
  void end(Throwable thrown);

  List<String> passed();

  boolean anyFailed();
}
