package descent.identify;

import descent.course.Course;
import descent.course.Dialect;
import descent.course.Exercise;
import descent.course.OptimizerFacts;
import descent.diagnosis.known.KnownAnswers;
import descent.rules.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The rules that are tried on a log. */
final class Candidates {
  private Candidates() {}

  /** Returns each form with each set of options that one library allows. */
  static List<Candidate> right() {
    List<Dialect> dialects = new ArrayList<>(Dialect.onThePages());
    Course.exercises().stream()
        .filter(e -> e.optimizer() != null && e.ownChecks() != null && !e.derived())
        .forEach(e -> dialects.add(Dialect.of(e)));
    List<Option> options = Dialect.options();
    return dialects.stream()
        .filter(Candidates::isReadable)
        .flatMap(d -> choices(d, options).stream().map(on -> new Candidate(d, on, false)))
        .toList();
  }

  static List<Candidate> cycling(List<Candidate> steady) {
    return steady.stream()
        .filter(each -> each.momentum().isPresent() && each.isPyTorchs())
        .map(each -> new Candidate(each.dialect(), each.options(), true))
        .toList();
  }

  private static List<List<Option>> choices(Dialect dialect, List<Option> options) {
    List<List<Option>> choices = new ArrayList<>(List.of(List.of()));
    for (Option option : options) {
      for (List<Option> earlier : List.copyOf(choices)) {
        List<Option> more = Stream.concat(earlier.stream(), Stream.of(option)).toList();
        List<String> ids = more.stream().map(Option::id).toList();
        // An option that makes another exercise's rule is tried under that exercise's name.
        if (dialect.offers().stream().anyMatch(offer -> offer.options().containsAll(ids))
            && !ids.contains(Objects.toString(option.excludes()))
            && !option.makes().containsKey(dialect.rule())) {
          choices.add(more);
        }
      }
    }
    // Where most libraries start above 0, a form without that would take the start for its ε.
    for (String state : dialect.facts().rule().state()) {
      long above = dialect.offers().stream().filter(o -> o.defaults().containsKey(state)).count();
      if (2 * above > dialect.offers().size()) {
        choices.removeIf(on -> Option.compose(dialect.facts().rule(), on).starts().isEmpty());
      }
    }
    return choices;
  }

  /** Many exercises share a mistake, so each rule is tried once. */
  static List<Candidate> mistakes() {
    Map<String, Dialect> byLines = new LinkedHashMap<>();
    for (Exercise e : Course.exercises()) {
      for (KnownAnswers.Reading mistake :
          e.optimizer() == null || e.derived()
              ? List.<KnownAnswers.Reading>of()
              : KnownAnswers.of(e).mistakes()) {
        // One that never moves θ has no lines, and so no steps to fit.
        if (StringUtils.isNotBlank(mistake.rule())) {
          OptimizerFacts facts =
              new OptimizerFacts(e.optimizer().rate(), e.optimizer().settings(), mistake.rule());
          byLines.putIfAbsent(
              mistake.rule(),
              new Dialect(e.id(), e.id(), mistake.id(), List.of(), facts, mistake.message()));
        }
      }
    }
    return byLines.values().stream()
        .filter(Candidates::isReadable)
        .map(dialect -> new Candidate(dialect, List.of(), false))
        .toList();
  }

  /** A rule that asks for the gradient elsewhere than at θ cannot be read from such a log. */
  private static boolean isReadable(Dialect dialect) {
    return dialect.facts().rule().isPlain();
  }
}
