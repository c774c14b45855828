package descent.diagnosis.mend;

import descent.diagnosis.departure.Survey;
import descent.edits.Edit;
import descent.edits.Kind;
import descent.runner.compile.Screening;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/** Puts slips into right code, where a search takes them out of wrong code. */
public final class Planter {
  /** These leave a line looking as if a person had written it. */
  private static final Set<Kind> PLAUSIBLE =
      Set.of(
          Kind.OPERATOR,
          Kind.OFF_BY_ONE,
          Kind.NAME,
          Kind.SURPLUS,
          Kind.CONDITION,
          Kind.BRACKETS,
          Kind.SWAP);

  private final Supplier<Workbench> benches;

  /** Each bench is for one piece of work, as that uses up its budget. */
  public Planter(Supplier<Workbench> benches) {
    this.benches = benches;
  }

  /** Returns edits within one line each, at random, but with the lines taking turns. */
  public List<Edit> everydayEdits(String source, Random random) {
    List<Edit> edits = new ArrayList<>(benches.get().editsOf(source, any -> true));
    edits.removeIf(
        edit ->
            edit.rarity() > 1 || !PLAUSIBLE.contains(edit.kind()) || !edit.staysOnItsLine(source));
    Collections.shuffle(edits, random);
    Map<Integer, Integer> counts = new HashMap<>();
    Map<Edit, Integer> turns = new HashMap<>();
    edits.forEach(edit -> turns.put(edit, counts.merge(edit.line(), 1, Integer::sum)));
    return edits.stream().sorted(Comparator.comparing(turns::get)).toList();
  }

  /**
   * Returns the simplest check that fails with this edit. Is absent if none does, if the code then
   * never ends, or if an everyday edit of another line would also put it right.
   */
  public Optional<Survey.Outcome> plant(String source, Edit edit) {
    String wrong = edit.applyTo(source);
    Workbench bench = benches.get();
    return bench
        .surveyIfItCompiles(wrong)
        .filter(survey -> survey.wrong().stream().noneMatch(Survey.Outcome::isEndless))
        .filter(
            survey ->
                new MendSearch(bench, Suspects.NONE)
                    .mendAtOnce(
                        wrong, survey, other -> other.rarity() == 1 && other.line() != edit.line())
                    .filter(Mend::isWhole)
                    .isEmpty())
        .flatMap(survey -> survey.wrong().stream().findFirst());
  }

  /** Returns a version's classes, if it compiles and may run. */
  public Optional<Map<String, byte[]>> compiled(String source) {
    return benches
        .get()
        .compiled(source)
        .filter(classes -> Screening.objection(classes, false).isEmpty());
  }
}
