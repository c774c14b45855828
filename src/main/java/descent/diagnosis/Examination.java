package descent.diagnosis;

import descent.diagnosis.marking.Form;
import descent.diagnosis.marking.LineMarker;
import descent.diagnosis.marking.Marking;
import descent.diagnosis.marking.Scope;
import descent.diagnosis.tracing.Tape;
import descent.rules.Expression;
import descent.rules.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Where a {@link Probe} puts a student's code to small problems. Each formula is marked, and each
 * fact judged, on its own, so one slip does not hide another. A whole examination is held twice, on
 * different numbers, and only what both find is told.
 */
public final class Examination {
  private static final int LONGEST_FORMULA = 150;

  private final Random random;
  private final Map<String, Finding> found = new LinkedHashMap<>();
  private final Map<String, Marking.Fault> faulty = new HashMap<>();
  private final Set<String> doubted = new HashSet<>();
  private int question;

  private Examination(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  static List<Finding> hold(Supplier<Probe> probes) {
    List<Map<String, Finding>> sittings = new ArrayList<>();
    for (long seed = 1; seed <= 2 && (sittings.isEmpty() || !sittings.get(0).isEmpty()); seed++) {
      Examination examination = new Examination(seed);
      // What was found before the code threw still stands.
      attempt(() -> probes.get().examine(examination));
      examination.faulty.forEach(
          (key, fault) -> {
            if (examination.faulty.values().stream().anyMatch(fault::followsFrom)) {
              examination.found.remove(key);
            }
          });
      sittings.add(examination.found);
    }
    Map<String, Finding> told = new LinkedHashMap<>();
    sittings
        .get(0)
        .forEach(
            (key, finding) -> {
              Finding again = sittings.get(1).get(key);
              if (again != null
                  && Objects.equals(again.line(), finding.line())
                  && Objects.equals(again.yours(), finding.yours())) {
                // The same slip shows in every row, and in every method that uses the line.
                told.putIfAbsent(
                    finding.yours() == null
                        ? finding.message()
                        : finding.line() + finding.yours().substring(0, 1),
                    finding);
              }
            });
    // A row's finding with no line adds nothing to another's that has one.
    told.values()
        .removeIf(
            finding ->
                finding.line() == null
                    && finding.yours() != null
                    && told.values().stream()
                        .anyMatch(
                            other ->
                                other.line() != null
                                    && other.yours().charAt(0) == finding.yours().charAt(0)));
    return List.copyOf(told.values());
  }

  /** Returns a generator that differs between the two sittings. */
  public Random random() {
    return random;
  }

  /** Returns a number a little nearer 0 than this, and in no simple ratio to any other. */
  public double near(double number) {
    return number * random.nextDouble(0.95, 0.999);
  }

  public double[] near(double[] numbers) {
    return Arrays.stream(numbers).map(this::near).toArray();
  }

  /** Returns the line of the student's file that is calling whatever calls this, or 0. */
  public static int caller(Class<?> student) {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .filter(frame -> frame.getClassName().startsWith(student.getName()))
                    .findFirst())
        .map(StackWalker.StackFrame::getLineNumber)
        .orElse(0);
  }

  /**
   * Tells the student {@code otherwise} if the fact does not hold. Code that throws shows nothing.
   */
  public void expect(BooleanSupplier fact, String otherwise) {
    judge(() -> fact.getAsBoolean() ? Optional.empty() : Optional.of(Finding.fact(otherwise)));
  }

  /** Takes a judgement that words its own finding. */
  public void judge(Supplier<Optional<Finding>> judgement) {
    String key = "fact " + question++;
    attempt(() -> judgement.get().ifPresent(finding -> found.put(key, finding)));
  }

  /**
   * Marks the code's arithmetic against some lines, in a rule's notation.
   *
   * @param note says what the problem is
   * @param given the value of each name that the lines start from
   * @param results runs the code, and returns its values for the names that it hands back
   */
  public void mark(
      String lines, String note, Map<String, Double> given, Supplier<Map<String, Double>> results) {
    String key = "formula " + question++;
    attempt(
        () -> {
          for (Marking.Fault fault : faults(Rule.linesOf(lines), given, results)) {
            String yours = fault.rule().with(fault.yours()).text();
            if (!mayOnlyEcho(fault) && fault.isKnown() && yours.length() <= LONGEST_FORMULA) {
              // When it has other entries, a loop's bounds or an index elsewhere may be at fault.
              boolean whole = entries(fault.yours()).equals(entries(fault.rule().value()));
              faulty.put(key + " " + fault.index(), fault);
              found.put(
                  key + " " + fault.index(),
                  Finding.formula(whole ? fault.line() : 0, fault.rule().text(), yours, note));
            }
          }
        });
  }

  /**
   * Once a line is wrong, its rows may come out alike or not be found. A later line that seems to
   * use other entries than the rule's may then be right.
   */
  private boolean mayOnlyEcho(Marking.Fault fault) {
    boolean downstream =
        fault.rule().value().symbols().map(Examination::letter).anyMatch(doubted::contains);
    doubted.add(letter(fault.rule().target()));
    return downstream && !entries(fault.yours()).equals(entries(fault.rule().value()));
  }

  private static String letter(String symbol) {
    return symbol.replaceAll("[₀-₉]", "");
  }

  private static Set<String> entries(Expression formula) {
    return formula
        .symbols()
        .filter(symbol -> !letter(symbol).equals(symbol))
        .collect(Collectors.toSet());
  }

  /** Shows the student's own formula for a result, and no rule beside it. */
  void show(String symbol, String note, Map<String, Double> given, DoubleSupplier result) {
    String key = "shown " + question++;
    Rule.Line unmatched = new Rule.Line(symbol, false, new Expression.Constant(Math.PI));
    attempt(
        () -> {
          Marking.Fault fault =
              faults(List.of(unmatched), given, () -> Map.of(symbol, result.getAsDouble())).get(0);
          String yours = unmatched.with(fault.yours()).text();
          boolean readable = fault.isKnown() && yours.length() <= LONGEST_FORMULA;
          found.put(key, Finding.formula(0, null, readable ? yours : null, note));
        });
  }

  /** Counts the arithmetic operations in some of the student's code. */
  public static int operationsIn(Runnable code) {
    Tape counting = Tape.start();
    try {
      code.run();
      return counting.operations();
    } finally {
      Tape.stop();
    }
  }

  private static List<Marking.Fault> faults(
      List<Rule.Line> lines, Map<String, Double> given, Supplier<Map<String, Double>> code) {
    Tape tape = Tape.start();
    Scope scope = Scope.EMPTY;
    for (Map.Entry<String, Double> input : new TreeMap<>(given).entrySet()) {
      tape.input(input.getKey(), input.getValue());
      scope = scope.withGiven(input.getKey(), input.getValue());
    }
    List<String> targets = lines.stream().map(Rule.Line::target).toList();
    Map<Integer, LineMarker.Result> results = new HashMap<>();
    code.get()
        .forEach(
            (symbol, number) ->
                results.put(
                    targets.lastIndexOf(symbol),
                    new LineMarker.Result(tape.valueOf(number), Form.PLAIN, false)));
    return new LineMarker(lines, results, tape.cut(), 0.3)
        .mark(scope, Double.POSITIVE_INFINITY)
        .orElseThrow()
        .faults();
  }

  private static void attempt(Runnable question) {
    try {
      question.run();
    } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError e) {
      // A stub, or code that throws: the failing check already says so, with the line.
      return;
    } finally {
      Tape.stop();
    }
  }
}
