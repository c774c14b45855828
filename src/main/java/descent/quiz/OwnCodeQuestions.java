package descent.quiz;

import descent.course.Exercise;
import descent.diagnosis.Code;
import descent.diagnosis.departure.Stores;
import descent.diagnosis.mend.Planter;
import descent.edits.Edit;
import descent.io.Columns;
import descent.judging.Fuel;
import descent.rules.Digits;
import descent.runner.compile.TreeLoader;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Asks what a student's own code does on small numbers. Only a worker does this. */
final class OwnCodeQuestions {
  private static final int CALLS_TRIED = 12;
  private static final int EDITS_TRIED = 8;

  /** More than this is tedious by hand. */
  private static final int MOST_STORES = 24;

  private static final int MOST_STEPS = 2500;

  /** A line that is one assignment to a plain variable or entry, and nothing else. */
  private static final Pattern ASSIGNMENT =
      Pattern.compile(
          "(?:final )?(?:double |var )?([\\w.]+(?:\\[[\\w +-]+])*) *[-+*/]?=(?!=)(?!.*(?:->|[^=!<>]=[^=]))[^;]+;");

  /** What some code did in a call. */
  private record Seen(Call call, double outcome, List<Stores.Store> stores) {}

  private final Exercise exercise;
  private final CodeListing listing;
  private final Planter planter;
  private final Random random;

  OwnCodeQuestions(Exercise exercise, String source, Planter planter, Random random) {
    this.exercise = exercise;
    this.listing = new CodeListing(source);
    this.planter = planter;
    this.random = random;
  }

  /**
   * Asks about a value or about a change, or about the other if the file lends itself only to that.
   */
  Optional<Question> ask(boolean ofAChange) {
    Optional<Code> code =
        listing.fitsAPage() ? planter.compiled(listing.source()).map(Code::new) : Optional.empty();
    // A library's solver cannot be followed by hand.
    if (code.isEmpty() || code.get().calls("\\w*(Decomposition|Solver|Regression)\\..*")) {
      return Optional.empty();
    }
    Class<?> type = Code.classOf(exercise, code.get().plain());
    List<Seen> runs =
        Stream.generate(() -> Call.draw(exercise, type, random))
            .limit(CALLS_TRIED)
            .flatMap(call -> call.flatMap(drawn -> watch(code.get(), drawn)).stream())
            .limit(3)
            .toList();
    Supplier<Optional<Question>> value =
        () -> runs.stream().flatMap(seen -> ofAValue(seen).stream()).findFirst();
    Supplier<Optional<Question>> change = () -> runs.stream().findFirst().flatMap(this::ofAChange);
    return (ofAChange ? change.get().or(value) : value.get().or(change))
        .map(question -> question.about(listing.source()));
  }

  /** Is absent unless the call ends, does the same twice, and can be followed by hand. */
  private Optional<Seen> watch(Code code, Call call) {
    Map<String, byte[]> classes = code.watched(exercise);
    Supplier<Seen> run =
        () -> {
          Class<?> type = Code.classOf(exercise, new TreeLoader(classes));
          Stores stores = Stores.begin();
          Fuel.fill(MOST_STEPS);
          return new Seen(call, call.run().applyAsDouble(type), stores.all());
        };
    return Code.attempt(run)
        .filter(
            seen ->
                Math.abs(seen.outcome) < 1000
                    && seen.stores.size() <= 3 * MOST_STORES
                    && named(seen).size() <= MOST_STORES)
        .filter(seen -> Code.attempt(run).equals(Optional.of(seen)));
  }

  private List<Stores.Store> named(Seen seen) {
    return seen.stores.stream().filter(store -> targetOf(store.line()).isPresent()).toList();
  }

  private Optional<String> targetOf(int line) {
    return Optional.of(ASSIGNMENT.matcher(line < 1 ? "" : listing.line(line)))
        .filter(Matcher::matches)
        .map(found -> found.group(1));
  }

  private Optional<Question> ofAValue(Seen seen) {
    List<Stores.Store> stores = named(seen);
    List<Integer> lasts =
        IntStream.range(0, stores.size())
            .filter(
                k ->
                    stores.stream()
                        .skip(k + 1)
                        .noneMatch(later -> later.line() == stores.get(k).line()))
            // One that merely sets a number, or keeps an argument, asks nothing.
            .filter(
                k ->
                    listing
                        .line(stores.get(k).line())
                        .matches(".*([-+*/]=|=.*[\\w)\\]] *[-+*/]).*"))
            .filter(
                k ->
                    Math.abs(stores.get(k).number()) > 0.05
                        && Math.abs(stores.get(k).number()) < 1000)
            .filter(k -> !seen.call.givesAway(stores.get(k).number()))
            .boxed()
            .toList();
    if (lasts.isEmpty()) {
      return Optional.empty();
    }
    int last = lasts.get(random.nextInt(lasts.size()));
    Stores.Store asked = stores.get(last);
    String question =
        "What does %s hold just after line %d has run for the last time?"
            .formatted(targetOf(asked.line()).orElseThrow(), asked.line());
    return Optional.of(
        question(seen, question, asked.number(), worked(stores.subList(0, last + 1))));
  }

  private Optional<Question> ofAChange(Seen before) {
    Set<Integer> ran = before.stores.stream().map(Stores.Store::line).collect(Collectors.toSet());
    return planter.everydayEdits(listing.source(), random).stream()
        .filter(edit -> ran.contains(edit.line()))
        .limit(EDITS_TRIED)
        .flatMap(edit -> ofAChange(before, edit).stream())
        .findFirst();
  }

  private Optional<Question> ofAChange(Seen before, Edit edit) {
    CodeListing edited = new CodeListing(edit.applyTo(listing.source()));
    String question =
        Paragraph.join(
            "Suppose that line " + edit.line() + " were changed to this:",
            Paragraph.fixed(edited.line(edit.line())),
            "What would " + before.call.outcome() + " then be?");
    String ending =
        "So %s is %%s, where your own line gives %s."
            .formatted(before.call.outcome(), Digits.of(before.outcome, 5));
    return planter
        .compiled(edited.source())
        .flatMap(classes -> watch(new Code(classes), before.call))
        .filter(after -> Math.abs(after.outcome - before.outcome) > 4 * Question.TOLERANCE)
        .filter(after -> !after.call.givesAway(after.outcome))
        .map(
            after ->
                question(
                    after,
                    question,
                    after.outcome,
                    Paragraph.join(
                        worked(named(after)), ending.formatted(Digits.of(after.outcome, 5)))));
  }

  private Question question(Seen seen, String asked, double answer, String why) {
    String helpers =
        listing.source().contains("core.Vectors")
            ? " In Vectors, a residual is a row's prediction minus its target."
            : "";
    String text =
        Paragraph.join(
            "This is your own " + exercise.fileName() + ", without its comments." + helpers,
            listing.paragraph(),
            seen.call.words(),
            asked + " " + Question.DECIMALS);
    return Question.ofNumber(Question.Kind.OWN_CODE, exercise.id(), text, answer, why);
  }

  private String worked(List<Stores.Store> stores) {
    Columns table = new Columns(2);
    stores.forEach(
        store ->
            table.add(
                "line " + store.line(),
                targetOf(store.line()).orElseThrow(),
                Digits.of(store.number(), 5)));
    return stores.isEmpty()
        ? "The code was run on these numbers."
        : Paragraph.join("These values are stored, in this order:", Paragraph.fixed(table));
  }
}
