package descent.judging;

import descent.subjects.Swap;
import java.util.List;

/** The versions of the code under test that one exercise's suite is run against. */
public interface Lineup {
  /** {@code description} completes "a version that …". */
  record Version(String description, boolean right, Swap.Maker maker) {}

  /** Returns the class that the student can read. It is right, and its coverage is measured. */
  Class<?> given();

  /** Returns the others, the wrong ones from the plainest to the subtlest. */
  List<Version> versions();

  default List<Version> wrongOnes() {
    return versions().stream().filter(version -> !version.right()).toList();
  }
}
