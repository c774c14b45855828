package descent.grading.marks;

import descent.grading.intake.Lateness;
import descent.grading.intake.Moment;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Holds what is known of one hand-in against the late policy. Times decide if they can, then a
 * stated delay, and then a flag.
 */
public final class Timing {
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("d MMM uuuu 'at' HH:mm:ss xxx", Locale.ENGLISH);
  private static final String EXAMPLE = " Write it like 2027-03-04 17:00.";

  private final LatePolicy policy;
  private final Lateness facts;
  private final ZoneId zone;
  private final List<String> doubts = new ArrayList<>();
  private final Optional<Delay> delay;

  public Timing(LatePolicy policy, Lateness facts) {
    this.policy = policy;
    this.facts = facts;
    this.zone = policy.due().map(ZonedDateTime::getZone).orElseGet(this::anyStatedOffset);
    Optional<Delay> counted = policy.goesByTime() ? byTimes().or(this::byDelay) : Optional.empty();
    this.delay = counted.isPresent() ? counted.filter(found -> found.days() > 0) : byFlag();
    if (delay.isEmpty()) {
      facts.doubt().ifPresent(doubts::add);
    }
  }

  /** Returns nothing for work that counts as on time. */
  public Optional<Delay> delay() {
    return delay;
  }

  /** Returns what a person should check, and then how the work was graded. It may be empty. */
  public Optional<String> doubt() {
    String outcome = delay.isEmpty() ? " It may be late, but was graded as on time." : "";
    return doubts.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", doubts) + outcome);
  }

  /** Says whether the policy needs a time, and nothing at all is known. */
  public boolean isUnknown() {
    return policy.goesByTime()
        && facts.flag() == Lateness.Flag.UNKNOWN
        && facts.submitted().isEmpty()
        && doubts.isEmpty();
  }

  private ZoneId anyStatedOffset() {
    return Stream.of(facts.due().stream(), facts.extensions().stream(), facts.submitted().stream())
        .flatMap(moments -> moments.flatMap(moment -> moment.offset().stream()))
        .findFirst()
        .orElse(ZoneOffset.UTC);
  }

  private Optional<ZonedDateTime> commonDue() {
    return policy.due().or(() -> facts.due().stream().flatMap(this::deadlines).findFirst());
  }

  private Stream<ZonedDateTime> deadlines(Moment moment) {
    return moment.asDeadline(zone).stream();
  }

  /** Returns each time at which the work may have been due. No extension brings that forward. */
  private List<ZonedDateTime> dues() {
    List<ZonedDateTime> dues = commonDue().stream().toList();
    for (Moment extension : facts.extensions()) {
      List<ZonedDateTime> own = extension.asDeadline(zone);
      if (!own.isEmpty()) {
        dues =
            dues.isEmpty()
                ? own
                : dues.stream()
                    .flatMap(due -> own.stream().map(other -> other.isAfter(due) ? other : due))
                    .toList();
      }
    }
    return dues;
  }

  private List<Integer> days(List<ZonedDateTime> dues) {
    return facts.submitted().stream()
        .flatMap(moment -> moment.asEvent(zone).stream())
        .flatMap(time -> dues.stream().map(due -> policy.daysIn(Duration.between(due, time))))
        .distinct()
        .toList();
  }

  /** A time that can be read in two ways counts only if both come to the same. */
  private Optional<Delay> byTimes() {
    if (facts.submitted().isEmpty()) {
      return Optional.empty();
    }
    List<ZonedDateTime> dues = dues();
    List<Integer> days = days(dues);
    boolean unread = facts.extensions().stream().anyMatch(moment -> moment.dates().isEmpty());
    if (days.size() != 1 || (unread && days.get(0) > 0)) {
      explainWhyNot(dues);
      return Optional.empty();
    }
    Moment submitted = facts.submitted().get();
    List<ZonedDateTime> times = submitted.asEvent(zone);
    Delay found =
        delay(
            days.get(0),
            times.size() == 1 ? shown(times.get(0)) : submitted.text(),
            shown(Collections.max(dues)));
    noteDisagreement(found, Collections.max(times));
    return Optional.of(found);
  }

  private String shown(ZonedDateTime time) {
    String text = CLOCK.format(time).replace(":00 ", " ");
    boolean stated = policy.due().isPresent() || !zone.equals(ZoneOffset.UTC);
    return stated ? text : text.replace(" +00:00", "");
  }

  private void explainWhyNot(List<ZonedDateTime> dues) {
    Moment submitted = facts.submitted().orElseThrow();
    for (Moment moment :
        Stream.concat(Stream.of(submitted), facts.extensions().stream()).toList()) {
      if (moment.dates().isEmpty()) {
        doubts.add("'" + moment.text() + "' cannot be read as a time." + EXAMPLE);
      } else if (moment.dates().size() > 1) {
        doubts.add(
            "'%s' is ambiguous: it can mean %s or %s.%s"
                .formatted(moment.text(), moment.dates().get(0), moment.dates().get(1), EXAMPLE));
      }
    }
    if (dues.isEmpty() && facts.flag() == Lateness.Flag.UNKNOWN) {
      doubts.add("Nothing says when it was due. Set \"due\" in the settings.");
    } else if (!dues.isEmpty() && doubts.isEmpty()) {
      doubts.add(
          "'" + submitted.text() + "' has no time of day, on which the penalty depends." + EXAMPLE);
    }
  }

  /** A wrong time zone shows here, and so does an extension that only the service knows. */
  private void noteDisagreement(Delay found, ZonedDateTime submitted) {
    if (found.days() > 0 && facts.flag() == Lateness.Flag.ON_TIME) {
      doubts.add(
          "It is not marked as late where it was handed in, but the times say that it is. Check \"due\" and its offset, and whether they had an extension.");
    } else if (facts.late() && commonDue().filter(due -> !submitted.isAfter(due)).isPresent()) {
      doubts.add("It is marked as late, but the times say otherwise." + found.times());
    }
    for (Moment extension : facts.extensions()) {
      List<Integer> own = days(extension.asDeadline(zone));
      if (facts.extensions().size() == 1 && own.size() == 1 && own.get(0) > found.days()) {
        doubts.add(
            "Their own due date, '%s', is before the class's, so it was not used."
                .formatted(extension.text()));
      }
    }
  }

  private Optional<Delay> byDelay() {
    noteUncheckedExtension();
    return facts.delay().map(stated -> delay(policy.daysIn(stated), null, null));
  }

  private void noteUncheckedExtension() {
    if (facts.late() && facts.submitted().isEmpty() && !facts.extensions().isEmpty()) {
      doubts.add(
          "They have until '%s', but nothing says when the work came in. Put that in the roster's submitted column."
              .formatted(facts.extensions().get(0).text()));
    }
  }

  private Optional<Delay> byFlag() {
    if (!policy.goesByTime() && facts.due().isEmpty() && !facts.extensions().isEmpty()) {
      List<Integer> days = days(dues());
      if (days.isEmpty() ? facts.late() : days.contains(0) == facts.late()) {
        doubts.add("Their own due date was not used, as the settings have no \"due\".");
      }
    }
    return facts.late() ? Optional.of(delay(null, null, null)) : Optional.empty();
  }

  private Delay delay(Integer days, String submitted, String due) {
    return new Delay(
        days, policy.percentFor(days), days == null ? 0 : policy.perDay(), submitted, due);
  }
}
