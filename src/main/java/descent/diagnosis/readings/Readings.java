package descent.diagnosis.readings;

import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.Finding;
import descent.diagnosis.departure.Reference;
import descent.diagnosis.departure.Survey;
import descent.diagnosis.departure.Yardstick;
import descent.diagnosis.formula.OptimizerFindings;
import descent.diagnosis.known.Conduct;
import descent.diagnosis.known.KnownAnswers;
import descent.edits.Merge;
import descent.runner.Bench;
import descent.runner.compile.CompileError;
import descent.runner.compile.Screening;
import descent.runner.compile.TreeCompiler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Runs an exercise's solution, its filler and its catalogued mistakes, to learn what each does. */
public final class Readings {
  private static final int MOST_PAIRS = 300;

  /** A catalogued mistake, as a whole file. */
  public record Specimen(String id, String says, boolean lacks, String source) {}

  private final Exercise exercise;
  private final Map<String, String> solutions;
  private final TreeCompiler compiler;
  private final Bench bench;
  private KnownAnswers bare;

  /** Takes the solution with its parts, and the bench of {@link Conduct#SEED}. */
  public Readings(
      Exercise exercise, Map<String, String> solutions, TreeCompiler compiler, Bench bench) {
    this.exercise = exercise;
    this.solutions = solutions;
    this.compiler = compiler;
    this.bench = bench;
  }

  /** Returns what the solution does in each check. */
  public Map<String, Reference> references() {
    return Reference.record(
        exercise, solution(), bench.load(compiled(solution()).orElseThrow().watched(exercise)));
  }

  /** Passes over a specimen that does not compile, or may not run. */
  public KnownAnswers take(List<Specimen> specimens) {
    bare = new KnownAnswers(references(), Yardstick.NONE, Conduct.NONE, List.of(), Map.of(), false);
    Code right = compiled(solution()).orElseThrow();
    List<Code> fillers = Filler.of(exercise).stream().flatMap(s -> compiled(s).stream()).toList();
    List<Code> lacking = new ArrayList<>(fillers);
    specimens.stream()
        .filter(Specimen::lacks)
        .forEach(specimen -> compiled(specimen.source()).ifPresent(lacking::add));
    int size = right.size(exercise) - compiled(exercise.stub()).orElseThrow().size(exercise);
    Yardstick yardstick = Yardstick.of(right.classes(), exercise.qualifiedName(), size, bench);
    for (Code filler : lacking) {
      yardstick = yardstick.without(bench.load(filler.watched(exercise)), bare::in);
    }
    List<Conduct> ofFiller = fillers.stream().map(this::conductOf).toList();
    List<KnownAnswers.Reading> mistakes = new ArrayList<>();
    for (Specimen specimen : specimens) {
      Optional<Code> code = compiled(specimen.source());
      if (code.isPresent()) {
        mistakes.add(read(specimen, code.get(), yardstick, ofFiller));
      }
    }
    // An optimizer's formulas tell its mistakes apart, and random results show too little.
    boolean random = right.calls("Random\\.next.*|Collections\\.shuffle");
    boolean paired = exercise.optimizer() == null && !random;
    Map<String, List<String>> pairs = paired ? pairs(specimens) : Map.of();
    return new KnownAnswers(
        bare.references(), yardstick, conductOf(right), mistakes, pairs, random);
  }

  private KnownAnswers.Reading read(
      Specimen specimen, Code code, Yardstick yardstick, List<Conduct> ofFiller) {
    Conduct conduct = conductOf(code);
    Bench.Rig rig = bench.load(code.watched(exercise));
    Survey survey = Survey.of(rig, bare::in);
    boolean likeFiller =
        ofFiller.stream().anyMatch(conduct::isLike)
            || (survey.passed().isEmpty()
                && survey.wrong().stream().noneMatch(Survey.Outcome::gaveAResult));
    Optional<OptimizerFindings> traced =
        exercise.optimizer() == null ? Optional.empty() : OptimizerFindings.of(exercise, code);
    int half = yardstick.measure(rig, survey.passed(), bare::in).operations() / 2;
    return new KnownAnswers.Reading(
        specimen.id(),
        specimen.says(),
        specimen.lacks(),
        (int) Math.ceil(0.75 * Math.min(code.size(exercise), yardstick.size())),
        Math.max(half, likeFiller ? 2 : 0),
        traced.flatMap(this::asRule).orElse(null),
        traced
            .filter(seen -> seen.theirs().isEmpty() && seen.isSpecific())
            .map(seen -> Finding.signatureOf(seen.suspects().keySet()))
            .orElse(null),
        conduct);
  }

  /** Returns the update rule that a wrong optimizer has been shown to follow. */
  private Optional<String> asRule(OptimizerFindings traced) {
    return traced
        .theirs()
        .filter(rule -> !rule.equals(exercise.optimizer().rule()))
        .map(rule -> String.join("\n", rule.text()));
  }

  private Map<String, List<String>> pairs(List<Specimen> specimens) {
    Map<String, List<String>> pairs = new TreeMap<>();
    int tried = 0;
    for (int k = 0; k < specimens.size(); k++) {
      Specimen first = specimens.get(k);
      for (Specimen second : specimens.subList(k + 1, specimens.size())) {
        Optional<String> both = together(first, second);
        if (both.isPresent() && tried++ < MOST_PAIRS) {
          List<String> ids = List.of(first.id(), second.id());
          // Where two pairs do the same, an answer behaves as if it had either.
          both.flatMap(this::compiled)
              .ifPresent(code -> pairs.putIfAbsent(conductOf(code).fingerprint(false), ids));
        }
      }
    }
    return pairs;
  }

  private Optional<String> together(Specimen first, Specimen second) {
    return first.id().equals(second.id()) || first.lacks() || second.lacks()
        ? Optional.empty()
        : Merge.of(Exercise.onOneLine(solution()), first.source(), second.source());
  }

  private Conduct conductOf(Code code) {
    return Code.attempt(() -> Conduct.of(exercise, code, bench, bare)).orElse(Conduct.NONE);
  }

  private String solution() {
    return solutions.get(exercise.file());
  }

  private Optional<Code> compiled(String source) {
    Map<String, String> sources = new HashMap<>(solutions);
    sources.put(exercise.file(), source);
    try {
      return Optional.of(compiler.compile(sources))
          .filter(classes -> Screening.objection(classes, false).isEmpty())
          .map(Code::new);
    } catch (CompileError e) {
      return Optional.empty();
    }
  }
}
