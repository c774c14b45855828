package descent.grading.marks;

import java.time.Duration;
import java.time.ZonedDateTime;
import java.util.Optional;

/**
 * What late work loses. Both penalties are percentages of the score.
 *
 * @param penalty for late work whose days are not known, or are not charged for
 * @param due its zone is that of every time that names none
 */
public record LatePolicy(
    double penalty, double perDay, Optional<ZonedDateTime> due, Duration grace) {
  /** Settings with only a flat penalty go by the service's own verdict. */
  public boolean goesByTime() {
    return due.isPresent() || perDay > 0 || !grace.isZero();
  }

  /** Counts each 24 hours that have begun since the grace ran out. */
  int daysIn(Duration delay) {
    Duration over = delay.minus(grace);
    return over.isNegative() || over.isZero() ? 0 : (int) over.minusNanos(1).toDays() + 1;
  }

  /** {@code days} is null if they are not known. */
  double percentFor(Integer days) {
    return days == null || perDay == 0 ? penalty : Math.min(100, days * perDay);
  }
}
