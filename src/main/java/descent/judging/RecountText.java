package descent.judging;

import descent.judging.SuiteScore.Counted;
import descent.judging.SuiteScore.InvalidTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells a student where credit by parts sees a suite otherwise than its checks do. */
public final class RecountText {
  private static final int NAMED = 5;

  private RecountText() {}

  public static Optional<String> of(SuiteScore suite) {
    Counted counted = suite.counted();
    List<String> lines = new ArrayList<>();
    counted.invalidTests().stream()
        .filter(test -> !test.setAside() || test.failingSeed() != null)
        .limit(NAMED)
        .forEach(test -> lines.add(warning(test)));
    List<InvalidTest> aside = counted.setAside();
    String catches = "catch " + counted.caught() + " of " + suite.mistakes() + " wrong versions.";
    if (!aside.isEmpty() && (counted.caught() > 0 || suite.valid())) {
      lines.add(
          "Not valid, and so set aside when graded by parts: "
              + names(aside)
              + ". Your other tests "
              + catches);
    } else if (suite.valid() && counted.caught() != suite.caught()) {
      lines.add("Your catches depend on the seed. Graded by parts, your tests " + catches);
    }
    if (counted.ignoresInputs()) {
      lines.add(
          "Graded by parts, this suite earns at most half. The lesson is to write a property, but"
              + " its catches come from fixed inputs. Pass the generated inputs to the code under"
              + " test, and assert what must hold for them all.");
    }
    return lines.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", lines));
  }

  public static String names(List<InvalidTest> tests) {
    return tests.stream().limit(NAMED).map(InvalidTest::name).collect(Collectors.joining(", "))
        + (tests.size() > NAMED ? " and " + (tests.size() - NAMED) + " more" : "");
  }

  private static String warning(InvalidTest test) {
    return test.name()
        + " is valid only on some seeds, which costs points. It fails on right code "
        + (test.failingSeed() == null
            ? "for rare inputs."
            : "with --seed " + test.failingSeed() + ".");
  }
}
