package descent.grading.intake;

import descent.grading.intake.Lateness.Flag;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the columns of a roster that say when work came in, and when it was due. */
final class LateColumns {
  private static final String SUBMITTED =
      "submitted(at|on)?|submission(time|date)|(time|date)submitted|lastmodifiedsubmission"
          + "|zuletztgeandertabgabe|dernieremodificationtravailremis|ultimamodificacionentrega";
  private static final String DUE = "due(date|at)?|falligkeitsdatum|fechadeentrega";

  private static final String HEADING =
      "(is|was|submitted|days|hours|minutes)?late(days|hours|minutes|by)?|lateness(hms)?";
  private static final String UNIT = " ?(d|days?|h|hrs?|hours?|m|mins?|minutes?|weeks?)(?![a-z])";
  private static final String NO =
      "|-|n|no|nein|non|none|false|on[ -]?time|not late|0[0.,:]*(" + UNIT + ")?";
  private static final String YES =
      "y|yes|ja|oui|si|true|x|late|(late by )?([\\d.,:]++(" + UNIT + ")?+,? ?)++(late)?";
  private static final Pattern CLOCK = Pattern.compile("(\\d{1,6}):(\\d\\d):(\\d\\d)");
  private static final String AMOUNT = "(\\d{1,6}(?:[.,]\\d+)?)" + UNIT;
  private static final Map<Character, Integer> SECONDS =
      Map.of('w', 604_800, 'd', 86_400, 'h', 3600, 'm', 60);

  private static final String MOODLE_LATE =
      ".*(\\blate\\b|zu spat|spater|verspatet|en retard|despues).*";
  private static final String MOODLE_UNSENT =
      "(no submission|reopened|keine abgabe|erneut|non remis|pas de|rouvert|sin |no entregado|reabierto).*";
  private static final String MOODLE_EXTENSION = ".*(extension|verlanger|prolongation|prorroga).*";

  private final List<String> header;
  private final List<List<String>> rows;
  private final Map<Integer, Moment.Order> orders = new HashMap<>();

  LateColumns(List<String> header, List<List<String>> rows) {
    this.header = header;
    this.rows = rows;
  }

  Lateness inRow(List<String> row) {
    return flagIn(row).at(moments(row, SUBMITTED).findFirst(), moments(row, DUE).toList());
  }

  /**
   * Reads a worksheet's row. In any language, a draft's status has brackets, and a delay's has a
   * number.
   */
  Lateness inMoodle(List<String> row, String status) {
    String text = Sheet.plain(status);
    List<String> parts = Arrays.asList(status.split(" - "));
    boolean unsent = text.matches(MOODLE_UNSENT);
    Lateness said = Lateness.of(status.isEmpty() ? Flag.UNKNOWN : Flag.ON_TIME);
    if (text.matches(MOODLE_LATE)) {
      said = Lateness.of(Flag.LATE);
    } else if (unsent || parts.stream().map(Sheet::plain).anyMatch(LateColumns::isUnclear)) {
      said = Lateness.doubtful("Moodle's status is '" + status + "'.");
    }
    Stream<Moment> granted =
        parts.stream().filter(part -> Sheet.plain(part).matches(MOODLE_EXTENSION)).map(Moment::of);
    // The time of a reopened attempt is when it was reopened.
    return said.at(
        unsent ? Optional.empty() : moments(row, SUBMITTED).findFirst(),
        Stream.concat(granted, moments(row, DUE)).toList());
  }

  private static boolean isUnclear(String part) {
    return part.matches("draft.*|.*([\\d(]|overdue).*")
        && !part.matches(MOODLE_EXTENSION + "|.*\\bearly\\b.*");
  }

  private Stream<Moment> moments(List<String> row, String heading) {
    return IntStream.range(0, header.size())
        .filter(k -> Sheet.key(header.get(k)).matches(heading) && !row.get(k).matches("-?"))
        .mapToObj(k -> Moment.of(row.get(k), orders.computeIfAbsent(k, this::orderIn)));
  }

  private Moment.Order orderIn(int column) {
    Moment.Order own = Moment.Order.in(rows.stream().map(row -> row.get(column)).toList());
    if (own != Moment.Order.UNKNOWN) {
      return own;
    }
    // One spreadsheet saved both columns.
    return Moment.Order.in(
        IntStream.range(0, header.size())
            .filter(k -> Sheet.key(header.get(k)).matches(SUBMITTED + "|" + DUE))
            .boxed()
            .flatMap(k -> rows.stream().map(row -> row.get(k)))
            .toList());
  }

  /** Reads a {@code late} column. Any other that speaks of lateness can raise a doubt. */
  private Lateness flagIn(List<String> row) {
    Lateness found = Lateness.UNKNOWN;
    for (int k = 0; k < header.size(); k++) {
      String cell = Sheet.plain(row.get(k));
      boolean own = Sheet.key(header.get(k)).matches(HEADING);
      if (own && !cell.matches(NO) && cell.matches(YES) && cell.matches("\\D*|.*[1-9].*")) {
        return Lateness.of(Flag.LATE).by(delay(Sheet.key(header.get(k)), cell));
      } else if ((own || speaksOfLateness(header.get(k), cell)) && !cell.matches(NO)) {
        found =
            Lateness.doubtful(
                "The roster has '%s' under '%s'.".formatted(row.get(k), header.get(k)));
      } else if (own && found.doubt().isEmpty()) {
        found = Lateness.of(Flag.ON_TIME);
      }
    }
    return found;
  }

  /** Reads "26:00:00", "1 day 2 hours", or a number whose unit is in its heading. */
  private static Optional<Duration> delay(String heading, String cell) {
    Matcher clock = CLOCK.matcher(cell);
    String text = cell;
    if (clock.matches()) {
      return Optional.of(Duration.parse(clock.replaceFirst("PT$1H$2M$3S")));
    } else if (!Double.isNaN(Sheet.number(cell))) {
      text += heading.replaceAll("late(ness|by)?|^(is|was|submitted)|hms", "");
    }
    if (!text.matches("(late by )?(" + AMOUNT + ",? ?)+(late)?")) {
      return Optional.empty();
    }
    double seconds =
        Pattern.compile(AMOUNT)
            .matcher(text)
            .results()
            .mapToDouble(part -> Sheet.number(part.group(1)) * SECONDS.get(part.group(2).charAt(0)))
            .sum();
    return Optional.of(Duration.ofSeconds(Math.round(seconds)));
  }

  private static boolean speaksOfLateness(String heading, String cell) {
    String word = ".*(?<![a-z])(late|lateness|overdue)(?![a-z]).*";
    // A heading that ends in a number in brackets is an assignment of Canvas's.
    return Sheet.key(heading).equals("status")
        ? cell.matches(word)
        : Sheet.plain(heading).matches(word) && !heading.matches(".*\\(\\d+\\)");
  }
}
