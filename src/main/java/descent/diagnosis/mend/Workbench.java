package descent.diagnosis.mend;

import descent.course.Exercise;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.departure.Wiring;
import descent.edits.Edit;
import descent.edits.Edits;
import descent.edits.Program;
import descent.edits.Schema;
import descent.edits.Statements;
import descent.judging.Fuel;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import descent.runner.compile.Screening;
import descent.runner.compile.TreeCompiler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.MethodTooLargeException;

/**
 * Compiles and runs versions of one file, on a budget. That is counted in steps and tokens, so a
 * search ends at the same point on any machine.
 */
public final class Workbench {
  private static final long BUDGET = 1_100_000_000;
  private static final long STEPS_TO_COMPILE = 2_000_000;
  private static final long STEPS_A_TOKEN = 700;
  private static final int LONGEST_SCHEMA = 9_000;

  private final Exercise exercise;
  private final Map<String, String> sources;
  private final TreeCompiler compiler;
  private final List<Bench> benches;
  private final Function<String, Reference> references;
  private final BooleanSupplier unwanted;
  private Predicate<Edit> wanted = any -> true;
  private final long notedBefore = Fuel.noted();
  private long budget = BUDGET;
  private long left = BUDGET;

  /** Takes the bench of the verdict's seed, and then those on which a mend is confirmed. */
  public Workbench(
      Exercise exercise,
      Map<String, String> sources,
      TreeCompiler compiler,
      List<Bench> benches,
      Function<String, Reference> references,
      BooleanSupplier unwanted) {
    this.exercise = exercise;
    this.sources = sources;
    this.compiler = compiler;
    this.benches = benches;
    this.references = references;
    this.unwanted = unwanted;
  }

  /** Says whether no more than this share of the budget is left. */
  boolean isDownTo(double share) {
    return left - (Fuel.noted() - notedBefore) <= share * budget || unwanted.getAsBoolean();
  }

  List<Edit> editsOf(String source, Predicate<String> ran) {
    left -= 10 * STEPS_TO_COMPILE;
    TreeCompiler.Analysis analysis = compiler.analyse(with(source), exercise.file());
    Statements statements = new Statements(source);
    List<String> own = statements.oneALine().lines().map(StringUtils::deleteWhitespace).toList();
    // A statement that came with the stub is not the student's slip.
    List<String> given =
        new Statements(exercise.stub())
            .oneALine()
            .lines()
            .map(StringUtils::deleteWhitespace)
            .filter(line -> line.endsWith(";"))
            .toList();
    return Edits.of(new Program(source, analysis.task(), analysis.unit()), exercise.lesson(), ran)
        .stream()
        .filter(wanted)
        .filter(edit -> !given.contains(own.get(statements.numberOf(edit, List.of()) - 1)))
        .toList();
  }

  /** Leaves only this share of the budget, and only these edits. */
  void limitTo(double share, Predicate<Edit> some) {
    wanted = some;
    budget = (long) (share * BUDGET);
    left = Math.min(left, budget);
  }

  /** Returns a version's classes, if it compiles. */
  public Optional<Map<String, byte[]>> compiled(String source) {
    try {
      return Optional.of(compiler.compile(with(source)));
    } catch (CompileError e) {
      return Optional.empty();
    }
  }

  /** Says whether each try costs a run of the test engines. */
  boolean isDear() {
    return exercise.isSuite();
  }

  String packageName() {
    return exercise.packageName();
  }

  /** Returns nothing for code that may not run, or is too large to watch. */
  public Optional<Survey> survey(String source) throws CompileError {
    return wired(source, true).map(classes -> survey(benches.get(0), classes));
  }

  Optional<Survey> surveyIfItCompiles(String source) {
    try {
      return survey(source);
    } catch (CompileError e) {
      return Optional.empty();
    }
  }

  /** Returns a version's survey, if nothing is wrong with it on any bench. */
  Optional<Survey> confirm(String source) {
    try {
      Optional<Map<String, byte[]>> classes = wired(source, true);
      Optional<Survey> survey = Optional.empty();
      for (int k = 0; k < benches.size() && classes.isPresent(); k++) {
        survey = Optional.of(survey(benches.get(k), classes.get()));
        if (!survey.get().wrong().isEmpty()) {
          return Optional.empty();
        }
      }
      return survey;
    } catch (CompileError e) {
      return Optional.empty();
    }
  }

  Survey.Outcome run(Bench.Rig rig, Bench.Case each, long ownSteps, boolean watched) {
    Reference reference = references.apply(each.check());
    long allowed = 100_000 + Math.max(10 * reference.steps(), 3 * ownSteps);
    Survey.Outcome outcome =
        Survey.Outcome.of(rig, each, watched ? reference : Reference.NONE, allowed);
    // A run that ends spends most of its steps on calls, and one that does not on slower turns.
    left -= (outcome.isEndless() ? 20 : 1) * outcome.steps() + each.overhead();

    return outcome;
  }

  /** Takes a source that has been surveyed, and so compiles. */
  void tryAlone(String source, Consumer<Bench.Rig> test) {
    try {
      wired(source, false).map(benches.get(0)::load).ifPresent(test);
    } catch (CompileError e) {
      throw new IllegalStateException(e);
    }
  }

  /** Hands over each edit that compiles, with the code in which it is then in force. */
  void tryEach(
      String source, List<Edit> edits, BooleanSupplier enough, BiConsumer<Edit, Bench.Rig> test) {
    List<Edit> batch = new ArrayList<>();
    Map<Edit.Site, Integer> sizes = new HashMap<>();
    int size = 0;
    for (Edit edit : edits) {
      if (edit.site() == null) {
        tryTogether(source, List.of(edit), enough, test);
      } else {
        batch.add(edit);
        size +=
            sizes.computeIfAbsent(
                edit.site(),
                site -> 10 + Program.tokensIn(source.substring(site.start(), site.end())));
      }
      if (size > LONGEST_SCHEMA / (exercise.isSuite() ? 4 : 1)) {
        tryTogether(source, batch, enough, test);
        batch = new ArrayList<>();
        size = 0;
      }
    }
    tryTogether(source, batch, enough, test);
  }

  private void tryTogether(
      String source, List<Edit> edits, BooleanSupplier enough, BiConsumer<Edit, Bench.Rig> test) {
    if (edits.isEmpty() || enough.getAsBoolean()) {
      return;
    }
    Schema schema = edits.size() == 1 ? null : new Schema(source, edits);
    Optional<Map<String, byte[]>> classes = Optional.empty();
    List<Edit> sound = new ArrayList<>(edits);
    try {
      classes = wired(schema == null ? edits.get(0).applyTo(source) : schema.text(), false);
    } catch (CompileError e) {
      if (schema != null) {
        e.offsets().forEach(offset -> schema.editAt(offset).ifPresent(sound::remove));
      }
    }
    if (classes.isPresent()) {
      Bench.Rig shared = benches.get(0).load(classes.get());
      for (int k = 0; k < edits.size() && !enough.getAsBoolean(); k++) {
        Schema.chosen = k;
        // A static field gets its value once, when the class is loaded.
        boolean once = schema != null && !edits.get(k).site().isInAMethod();
        test.accept(edits.get(k), once ? benches.get(0).load(classes.get()) : shared);
      }
    } else if (sound.size() < edits.size()) {
      tryTogether(source, sound, enough, test);
    } else if (schema != null) {
      tryTogether(source, edits.subList(0, edits.size() / 2), enough, test);
      tryTogether(source, edits.subList(edits.size() / 2, edits.size()), enough, test);
    }
  }

  private Survey survey(Bench bench, Map<String, byte[]> classes) {
    Survey survey = Survey.brief(bench.load(classes), references);
    left -= survey.steps();
    return survey;
  }

  private Optional<Map<String, byte[]>> wired(String source, boolean lines) throws CompileError {
    left -= STEPS_TO_COMPILE + STEPS_A_TOKEN * Program.tokensIn(source);
    Map<String, byte[]> classes = compiler.compile(with(source));
    try {
      // An edit may call what the student did not, so it is screened as their code was.
      return Screening.allows(classes, exercise.isSuite(), Schema.class)
          ? Optional.of(Wiring.of(classes, exercise.qualifiedName(), lines))
          : Optional.empty();
    } catch (MethodTooLargeException e) {
      return Optional.empty();
    }
  }

  private Map<String, String> with(String source) {
    Map<String, String> all = new HashMap<>(sources);
    all.put(exercise.file(), source);
    return all;
  }
}
