package descent.judging;

import descent.subjects.Swap;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The versions of the code under test that one exercise's suite is run against. */
public interface Lineup {
  /** {@code description} completes "a version that …". */
  record Version(String description, boolean right, Swap.Maker maker) {}

  /** Returns the class that the student can read. It is right, and its coverage is measured. */
  Class<?> given();

  /** Returns the others, the wrong ones from the plainest to the subtlest. */
  List<Version> versions();

  /** Returns them all, the right ones first. */
  default List<Version> withTheGivenOne() {
    Version given = new Version("", true, Swap.constructorOf(given()));
    return Stream.concat(Stream.of(given), versions().stream())
        .sorted(Comparator.comparing(version -> !version.right()))
        .toList();
  }

  default List<Version> rightOnes() {
    return withTheGivenOne().stream().filter(Version::right).toList();
  }

  default List<Version> wrongOnes() {
    return versions().stream().filter(version -> !version.right()).toList();
  }
}
