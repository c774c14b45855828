package descent.diagnosis.mend;

import descent.diagnosis.departure.Survey;
import descent.edits.Edit;
import descent.edits.Repairs;
import descent.runner.compile.CompileError;
import descent.runner.compile.ParsedFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Looks for the fewest edits with which every check passes. */
public record Search(Workbench bench, Set<Integer> suspects) {
  private static final int MOST_EDITS = 3;
  private static final int BRANCHES = 3;

  /** The share of the budget that rare edits leave for a second round. */
  private static final double FOR_PAIRS = 0.5;

  /** Returns a whole mend or, failing that, edits that get some of the way. */
  public Optional<Mend> mend(String source, Survey survey) {
    return mend(source, survey, MOST_EDITS, true);
  }

  /** Does the same for a file that does not compile. */
  public Optional<Mend> repair(String source, CompileError error) {
    return repair(source, error, MOST_EDITS);
  }

  private Optional<Mend> mend(String source, Survey survey, int most, boolean thorough) {
    if (most == 0 || survey.wrong().isEmpty() || bench.isDownTo(0)) {
      return Optional.empty();
    }
    Round round = new Round(bench, source, survey, suspects);
    double reserve = most == MOST_EDITS ? FOR_PAIRS : 0;
    for (boolean suspected : List.of(true, false)) {
      for (int rarity = 1; rarity <= Edit.RAREST - (thorough || suspected ? 0 : 1); rarity++) {
        Optional<Mend> found = round.mend(rarity, suspected, rarity == 1 ? 0 : reserve);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    Optional<Mend> partial = Optional.empty();
    List<Round.Step> helping = round.helping();
    for (Round.Step step : helping.subList(0, Math.min(thorough ? BRANCHES : 1, helping.size()))) {
      String edited = step.edit().applyTo(source);
      Optional<Survey> after = most == 1 ? Optional.empty() : surveyOf(edited);
      Optional<Mend> rest = after.flatMap(next -> mend(edited, next, most - 1, false));
      if (rest.filter(Mend::isWhole).isPresent()) {
        return rest.map(found -> found.after(step.edit()));
      } else if (partial.isEmpty() && after.filter(next -> gains(next, survey)).isPresent()) {
        partial = Optional.of(only(step.edit(), edited, Mend.Reach.MORE_CHECKS));
      }
    }
    return partial;
  }

  /** One more example may pass by luck. */
  private static boolean gains(Survey after, Survey before) {
    return after.passed().containsAll(before.passed())
        && after.passed().size() >= before.passed().size() + 2;
  }

  private Optional<Mend> repair(String source, CompileError error, int most) {
    if (most == 0 || error.offsets().isEmpty()) {
      return Optional.empty();
    }
    int offset = error.offsets().get(0);
    boolean ofSyntax = ParsedFile.of(source).isEmpty();
    List<Edit> compiling = new ArrayList<>();
    List<Edit> further = new ArrayList<>();
    List<CompileError> errors = new ArrayList<>();
    for (Edit edit : Repairs.of(source, offset, ofSyntax)) {
      String edited = edit.applyTo(source);
      try {
        Optional<Survey> survey =
            bench.isDownTo(FOR_PAIRS) ? Optional.empty() : bench.survey(edited);
        if (survey
            .filter(next -> next.wrong().isEmpty())
            .flatMap(any -> bench.confirm(edited))
            .isPresent()) {
          boolean all = survey.get().passed().size() == survey.get().outcomes().size();
          return Optional.of(
              only(edit, edited, all ? Mend.Reach.EVERY_CHECK : Mend.Reach.WHAT_IS_WRITTEN));
        }
        survey.ifPresent(any -> compiling.add(edit));
      } catch (CompileError next) {
        if (isFurther(edited, next, source, error, ofSyntax)) {
          further.add(edit);
          errors.add(next);
        }
      }
    }
    Optional<Edit> best = compiling.stream().findFirst();
    if (best.isPresent()) {
      String edited = best.get().applyTo(source);
      return surveyOf(edited)
          .flatMap(survey -> mend(edited, survey, most - 1, false))
          .filter(Mend::isWhole)
          .map(rest -> rest.after(best.get()))
          .or(() -> Optional.of(only(best.get(), edited, Mend.Reach.COMPILES)));
    }
    return further.stream()
        .findFirst()
        .flatMap(
            edit ->
                repair(edit.applyTo(source), errors.get(0), most - 1)
                    .map(rest -> rest.after(edit)));
  }

  /** The compiler reports errors of syntax before it looks for any other. */
  private static boolean isFurther(
      String edited, CompileError next, String source, CompileError error, boolean ofSyntax) {
    boolean parses = ParsedFile.of(edited).isPresent();
    return ofSyntax == parses
        ? ofSyntax
        : !next.offsets().isEmpty()
            && next.offsets().size() < error.offsets().size()
            && next.offsets().get(0) > error.offsets().get(0) + edited.length() - source.length();
  }

  private static Mend only(Edit edit, String edited, Mend.Reach reach) {
    return new Mend(List.of(edit), edited, reach, List.of());
  }

  private Optional<Survey> surveyOf(String source) {
    try {
      return bench.survey(source);
    } catch (CompileError e) {
      return Optional.empty();
    }
  }
}
