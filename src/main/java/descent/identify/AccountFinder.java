package descent.identify;

import descent.identify.Log.Series;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Finds the accounts of a whole log. It fits a few parameters, holds all the others to the result,
 * and takes in one that does not fit: into a group's fit if it can, or else as a new group.
 */
final class AccountFinder {
  private static final int STEPS = 200;
  private static final int MOST_STEPS = 2000;
  private static final int FIRST_PARAMETERS = 4;
  private static final int MOST_GROUPS = 8;
  private static final int MOST_ROUNDS = 30;

  /** A shorter series shows too little by itself. */
  private static final int STEPS_TO_BEGIN = 30;

  private static final int STARTS = 6;
  private static final int PROMISING = 10;

  /** Parameters that share their settings, and every candidate that holds on them. */
  private record Group(Log witnesses, List<Attempt> holding) {}

  private final Log log;
  private final List<List<Candidate>> tiers;
  private final List<Group> groups = new ArrayList<>();
  private final List<Attempt> tried = new ArrayList<>();
  private Series stray;

  /** A tier of candidates is tried only if none of those before it holds. */
  AccountFinder(Log log, List<List<Candidate>> tiers) {
    this.log = log;
    this.tiers = tiers;
  }

  List<Account> accounts() {
    int together = log.steps() >= STEPS_TO_BEGIN ? 1 : 1 + 2 * STEPS_TO_BEGIN / log.steps();
    if (!begin(log.first(together, STEPS)) && !(together > 1 && begin(log.first(1, STEPS)))) {
      return List.of();
    }
    for (Series next : log.first(FIRST_PARAMETERS, STEPS).series()) {
      if (witnessed(next) == 0 && !takeIn(next)) {
        return List.of();
      }
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<Account> accounts = Account.simplest(common());
      stray =
          accounts.stream()
              .map(a -> a.stray(log))
              .flatMap(Optional::stream)
              .findFirst()
              .orElse(null);
      if (stray == null) {
        return accounts;
      }
      int steps = Math.max(STEPS, 3 * witnessed(stray));
      if (witnessed(stray) >= Math.min(MOST_STEPS, stray.steps()) || !takeIn(stray.first(steps))) {
        break;
      }
    }
    return List.of();
  }

  /** Returns the attempts on the first parameters. */
  List<Attempt> tried() {
    return tried;
  }

  /** Returns the simplest fit of each group that was found, though they make no account. */
  List<Attempt> parts() {
    return groups.stream().map(group -> Collections.min(group.holding, Attempt.SIMPLEST)).toList();
  }

  /** Returns the parameter at which it gave up, unless some of its steps do fit. */
  Optional<Series> unfitted() {
    return Optional.ofNullable(stray).filter(series -> witnessed(series) == 0);
  }

  /**
   * Searches harder if no rule holds, and then tries the others from the settings of one that does.
   */
  static List<Attempt> persevering(List<Candidate> candidates, Log log, Model.Doubt doubt) {
    List<Attempt> first =
        candidates.parallelStream()
            .map(each -> Search.afresh(new Model(each, log, doubt), 1))
            .toList();
    List<Attempt> promising =
        first.stream().anyMatch(Attempt::holds)
            ? List.of()
            : first.stream()
                .sorted(Comparator.comparingDouble(Attempt::roughness))
                .limit(PROMISING)
                .toList();
    List<Attempt> second =
        first.parallelStream()
            .map(fit -> promising.contains(fit) ? Search.afresh(fit.model(), STARTS) : fit)
            .toList();
    return second.stream()
        .filter(Attempt::holds)
        .min(Attempt.SIMPLEST)
        .map(
            found ->
                second.parallelStream()
                    .map(fit -> fit.holds() ? fit : Search.near(fit.model(), found.values()))
                    .toList())
        .orElse(second);
  }

  private boolean begin(Log witnesses) {
    for (List<Candidate> tier : tiers) {
      List<Attempt> fits = persevering(tier, witnesses, Model.Doubt.NONE);
      tried.addAll(groups.isEmpty() ? fits : List.of());
      if (fits.stream().anyMatch(Attempt::holds)) {
        return groups.add(new Group(witnesses, fits.stream().filter(Attempt::holds).toList()));
      }
    }
    return false;
  }

  /** Returns how many of a parameter's steps have been fitted. */
  private int witnessed(Series series) {
    return groups.stream()
        .flatMap(group -> group.witnesses.series().stream())
        .filter(other -> other.name().equals(series.name()))
        .mapToInt(Series::steps)
        .max()
        .orElse(0);
  }

  private boolean takeIn(Series series) {
    stray = series;
    for (int g = 0; g < groups.size(); g++) {
      if (join(g, series, groups.get(g).holding)) {
        return true;
      }
    }
    if (groups.size() == MOST_GROUPS || witnessed(series) > 0) {
      return false;
    }
    Log alone = log.of(List.of(series));
    List<Attempt> holding = refit(groups.get(0).holding, alone);
    if (!holding.isEmpty()) {
      groups.add(new Group(alone, holding));
    } else if (!begin(alone)) {
      return false;
    }
    // It may show more than a group's own did, and the search then succeeds from its side.
    Group last = groups.get(groups.size() - 1);
    for (int g = 0; g < groups.size() - 1; g++) {
      if (join(g, series, last.holding)) {
        return groups.remove(last);
      }
    }
    return true;
  }

  private boolean join(int group, Series series, List<Attempt> from) {
    Map<String, Series> byName = new LinkedHashMap<>();
    Stream.concat(groups.get(group).witnesses.series().stream(), Stream.of(series))
        .forEach(each -> byName.put(each.name(), each));
    Log witnesses = log.of(List.copyOf(byName.values()));
    List<Attempt> holding = refit(from, witnesses);
    // A small decay on only some parameters can hide within what rounding is allowed.
    boolean joins =
        !holding.isEmpty()
            && (byName.size() == groups.get(group).witnesses.series().size()
                || least(holding)
                    <= Attempt.asGoodAs(
                        least(groups.get(group).holding)
                            + least(refit(from, log.of(List.of(series))))));
    if (joins) {
      groups.set(group, new Group(witnesses, holding));
    }
    return joins;
  }

  private static double least(List<Attempt> fits) {
    return fits.stream()
        .mapToDouble(fit -> StatUtils.sumSq(fit.misses(fit.model().steps().errors())))
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  private static List<Attempt> refit(List<Attempt> fits, Log other) {
    return fits.parallelStream()
        .map(fit -> Search.near(fit.model().on(other), fit.values()))
        .filter(Attempt::holds)
        .toList();
  }

  /** Returns an account for each candidate that holds in every group. */
  private List<Account> common() {
    Map<Candidate, List<Attempt>> byCandidate = new LinkedHashMap<>();
    groups.stream()
        .flatMap(group -> group.holding.stream())
        .forEach(
            fit -> byCandidate.computeIfAbsent(fit.candidate(), any -> new ArrayList<>()).add(fit));
    return byCandidate.values().stream()
        .filter(fits -> fits.size() == groups.size())
        .map(Account::new)
        .toList();
  }
}
