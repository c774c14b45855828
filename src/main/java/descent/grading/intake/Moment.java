package descent.grading.intake;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A date or a time, as a service or a spreadsheet wrote it.
 *
 * @param dates none if it cannot be read, and two if its day and its month could be swapped
 */
public record Moment(
    String text, List<LocalDate> dates, Optional<LocalTime> time, Optional<ZoneOffset> offset) {
  private static final LocalTime END_OF_DAY = LocalTime.of(23, 59, 59);
  private static final Pattern TIMED =
      Pattern.compile(
          "(?<date>.*?)(?:t|,? |,)(?<hour>\\d{1,2})"
              + "(?:[:h](?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d+)?)?|(?= ?[ap]\\.? ?m))"
              + " ?(?:(?<half>[ap])\\.? ?m\\.?|uhr)? ?(?<utc>z|utc|gmt)? ?(?<offset>[+-][\\d:]+)?");
  private static final Pattern YEAR_FIRST = Pattern.compile("(\\d{4})[-/.](\\d\\d?)[-/.](\\d\\d?)");
  private static final Pattern YEAR_LAST =
      Pattern.compile("(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?(\\d{4}|\\d\\d)");
  private static final Map<String, Month> MONTHS = months();

  /** Whether 3/4 is the third of April or the fourth of March. */
  enum Order {
    DAY_FIRST,
    MONTH_FIRST,
    UNKNOWN;

    /** One cell such as 3/14/2027 settles it for its column, unless another contradicts it. */
    static Order in(List<String> column) {
      List<Order> fitting =
          Stream.of(DAY_FIRST, MONTH_FIRST).filter(order -> order.fits(column)).toList();
      return fitting.size() == 1 ? fitting.get(0) : UNKNOWN;
    }

    private boolean fits(List<String> column) {
      return column.stream()
          .allMatch(cell -> of(cell, UNKNOWN).dates.isEmpty() || !of(cell, this).dates.isEmpty());
    }
  }

  static Moment of(String text) {
    return of(text, Order.UNKNOWN);
  }

  static Moment of(String text, Order order) {
    String plain = Sheet.plain(text.replace('\u202f', ' '));
    Matcher timed = TIMED.matcher(plain);
    try {
      return timed.matches()
          ? new Moment(
              text, dates(timed.group("date"), order), Optional.of(time(timed)), offset(timed))
          : new Moment(text, dates(plain, order), Optional.empty(), Optional.empty());
    } catch (DateTimeException e) {
      return new Moment(text, List.of(), Optional.empty(), Optional.empty());
    }
  }

  /** Returns each time that this may be as a deadline. A day lasts to its end. */
  public List<ZonedDateTime> asDeadline(ZoneId zone) {
    return at(time.orElse(END_OF_DAY), zone).toList();
  }

  /** Returns each time that this may be. For a whole day, those are its start and its end. */
  public List<ZonedDateTime> asEvent(ZoneId zone) {
    return Stream.concat(at(time.orElse(LocalTime.MIN), zone), asDeadline(zone).stream())
        .distinct()
        .toList();
  }

  private Stream<ZonedDateTime> at(LocalTime clock, ZoneId zone) {
    return dates.stream()
        .map(date -> LocalDateTime.of(date, clock).atZone(offset.isPresent() ? offset.get() : zone))
        .map(found -> found.withZoneSameInstant(zone));
  }

  private static LocalTime time(Matcher timed) {
    int hour = Integer.parseInt(timed.group("hour"));
    if (timed.group("half") != null && hour <= 12) {
      hour = hour % 12 + (timed.group("half").equals("p") ? 12 : 0);
    }
    return LocalTime.of(
        hour,
        Integer.parseInt(Objects.toString(timed.group("minute"), "0")),
        Integer.parseInt(Objects.toString(timed.group("second"), "0")));
  }

  private static Optional<ZoneOffset> offset(Matcher timed) {
    return Optional.ofNullable(timed.group("offset"))
        .map(ZoneOffset::of)
        .or(() -> Optional.ofNullable(timed.group("utc")).map(any -> ZoneOffset.UTC));
  }

  private static List<LocalDate> dates(String text, Order order) {
    Matcher first = YEAR_FIRST.matcher(text);
    Matcher last = YEAR_LAST.matcher(text);
    if (first.matches()) {
      return date(first.group(1), Integer.parseInt(first.group(2)), first.group(3));
    } else if (!last.matches()) {
      return inWords(text);
    }
    // Wherever dots are used, the day comes first.
    Order known = last.group(2).equals(".") ? Order.DAY_FIRST : order;
    List<LocalDate> dates = new ArrayList<>();
    if (known != Order.MONTH_FIRST) {
      dates.addAll(date(last.group(4), Integer.parseInt(last.group(3)), last.group(1)));
    }
    if (known != Order.DAY_FIRST) {
      dates.addAll(date(last.group(4), Integer.parseInt(last.group(1)), last.group(3)));
    }
    return dates.stream().distinct().toList();
  }

  /** Reads "Monday, 1 March 2027", "March 1, 2027" or "1-Mar-27". */
  private static List<LocalDate> inWords(String text) {
    List<Month> months =
        Arrays.stream(text.split("[^a-z]+")).map(MONTHS::get).filter(Objects::nonNull).toList();
    Matcher numbers = Pattern.compile("\\D*(\\d\\d?)\\D+(\\d{4}|\\d\\d)\\D*").matcher(text);
    // A weekday comes first, and the Spanish for Tuesday is cut to "mar".
    return months.isEmpty() || !numbers.matches()
        ? List.of()
        : date(numbers.group(2), months.get(months.size() - 1).getValue(), numbers.group(1));
  }

  private static List<LocalDate> date(String year, int month, String day) {
    try {
      int full = Integer.parseInt(year.length() == 2 ? "20" + year : year);
      return List.of(LocalDate.of(full, month, Integer.parseInt(day)));
    } catch (DateTimeException e) {
      return List.of();
    }
  }

  private static Map<String, Month> months() {
    Map<String, Month> months = new HashMap<>();
    for (String language : List.of("en", "de", "fr", "es")) {
      for (Month month : Month.values()) {
        for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
          months.put(
              Sheet.key(month.getDisplayName(style, Locale.forLanguageTag(language))), month);
        }
      }
    }
    return months;
  }
}
