package descent.diagnosis.mend;

import descent.Trees;
import descent.answers.Catalogue;
import descent.authoring.Answer;
import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Survey;
import descent.edits.Edit;
import descent.judging.Fuel;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import descent.runner.compile.TreeCompiler;
import descent.runner.compile.TreeLoader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts edited answers through one exercise's checks, and compares those that pass. */
final class Sieve {
  private static final TreeCompiler COMPILER = new TreeCompiler();
  private static final int SHAKY_RUNS = 3;
  private static final int QUICK_STEPS = 50_000;
  private static final int FIRST_CASES = 30;
  private static final int AT_ONCE = 40;

  /** An edited answer that passes the checks on every bench, and is not the solution. */
  record Hole(Answer answer, Edit edit, String difference) {
    String name() {
      return answer + ": " + edit.words();
    }

    @Override
    public String toString() {
      return name() + "\n    " + difference;
    }
  }

  /** {@code lucky} edits differ, and pass on the first bench alone. */
  record Haul(int tried, int survived, int lucky, List<Hole> holes) {}

  /** A rig that also lets its code be called apart from the checks. */
  private record OpenRig(Bench.Rig rig, Map<String, byte[]> classes) implements Bench.Rig {
    @Override
    public List<Bench.Case> cases() {
      return rig.cases();
    }

    @Override
    public Optional<Throwable> run(Bench.Case each) {
      return rig.run(each);
    }
  }

  private final Exercise exercise;
  private final Workbench workbench;
  private final Comparison comparison;
  private final List<Bench.Case> quick = new ArrayList<>();
  private final List<Bench.Case> slow = new ArrayList<>();
  private final Map<String, Reference> references = new HashMap<>();

  /** Edits are tried on the first bench, and those that differ on the others too. */
  Sieve(Exercise exercise, List<Bench> benches) throws CompileError {
    this.exercise = exercise;
    Map<String, String> sources = Trees.SOLUTIONS.readWithParts(exercise);
    Map<String, byte[]> solution = Fuel.metered(COMPILER.compile(sources));
    Reference ample = new Reference(1 << 26, List.of(), new double[0]);
    Survey survey = Survey.of(benches.get(0).load(solution), check -> ample);
    if (!survey.wrong().isEmpty()) {
      throw new AssertionError("The solution fails: " + survey.wrong());
    }
    for (Survey.Outcome each : survey.outcomes()) {
      references.put(each.check(), new Reference(each.steps(), List.of(), new double[0]));
    }
    for (Bench.Case each : survey.cases()) {
      (references.get(each.check()).steps() < QUICK_STEPS ? quick : slow).add(each);
    }
    List<Bench> open = new ArrayList<>(benches);
    open.set(0, classes -> new OpenRig(benches.get(0).load(classes), classes));
    workbench = new Workbench(exercise, sources, COMPILER, open, references::get, () -> false);
    List<Class<?>> peers =
        new ArrayList<>(Collections.nCopies(SHAKY_RUNS, load(Shaky.of(solution))));
    for (Answer right : Catalogue.rightOnes()) {
      if (right.exercise().equals(exercise) && !drawsAtRandom()) {
        peers.add(load(classesOf(right)));
      }
    }
    comparison = new Comparison(exercise.id(), load(solution), peers);
  }

  int trials() {
    return comparison.trials();
  }

  /** Tries every edit of the answer, up to this rarity. */
  Haul sift(Answer answer, int rarity) throws CompileError {
    Comparison standard = standardFor(answer);
    String source = answer.source();
    List<Edit> edits =
        workbench.editsOf(source, line -> true).stream()
            .filter(edit -> edit.rarity() <= rarity)
            .toList();
    List<Edit> tried = new ArrayList<>();
    List<Edit> likely = new ArrayList<>();
    workbench.tryEach(
        source,
        edits,
        () -> false,
        (edit, rig) -> {
          tried.add(edit);
          if (passes(rig, quick, FIRST_CASES)) {
            likely.add(edit);
          }
        });
    List<Edit> survived = new ArrayList<>();
    List<Hole> differing = new ArrayList<>();
    // Code that holds hundreds of edits is slow, so those that are left are compiled again.
    for (int from = 0; from < likely.size(); from += AT_ONCE) {
      Map<Map<String, byte[]>, Class<?>> loaded = new HashMap<>();
      workbench.tryEach(
          source,
          likely.subList(from, Math.min(likely.size(), from + AT_ONCE)),
          () -> false,
          (edit, rig) -> {
            if (passes(rig, quick, quick.size()) && passes(rig, slow, slow.size())) {
              survived.add(edit);
              Map<String, byte[]> classes = ((OpenRig) rig).classes;
              // A static field gets its value once, when the class is loaded.
              boolean shared = edit.site() != null && edit.site().isInAMethod();
              Class<?> type = shared ? loaded.computeIfAbsent(classes, this::load) : load(classes);
              standard
                  .differenceOf(type)
                  .ifPresent(difference -> differing.add(new Hole(answer, edit, difference)));
            }
          });
    }
    List<Hole> holes =
        differing.stream()
            .filter(hole -> workbench.confirm(hole.edit.applyTo(source)).isPresent())
            .toList();
    return new Haul(tried.size(), survived.size(), differing.size() - holes.size(), holes);
  }

  /** A right answer that draws at random is its own standard. */
  private Comparison standardFor(Answer answer) throws CompileError {
    return drawsAtRandom() && Catalogue.rightOnes().contains(answer)
        ? new Comparison(exercise.id(), load(classesOf(answer)), List.of())
        : comparison;
  }

  private Map<String, byte[]> classesOf(Answer answer) throws CompileError {
    return Fuel.metered(COMPILER.compile(Catalogue.treeWith(answer).readWithParts(exercise)));
  }

  /** Right answers may each use a generator in their own way, and so need not agree. */
  private boolean drawsAtRandom() {
    return exercise.stub().contains("Random random");
  }

  private boolean passes(Bench.Rig rig, List<Bench.Case> order, int most) {
    for (int k = 0; k < Math.min(most, order.size()); k++) {
      if (workbench.run(rig, order.get(k), 0, false).failure() != null) {
        // A case that has stopped one edit is likely to stop the next.
        order.add(0, order.remove(k));
        return false;
      }
    }
    return true;
  }

  private Class<?> load(Map<String, byte[]> classes) {
    return Code.classOf(exercise, new TreeLoader(classes));
  }
}
