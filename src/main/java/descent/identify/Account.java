package descent.identify;

import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * One candidate as an account of a whole log.
 *
 * @param fits one for each group of parameters that share their settings
 */
record Account(List<Attempt> fits) {
  /** Few enough that a parameter which does not fit is met early. */
  private static final int PARAMETERS_AT_ONCE = 500;

  Candidate candidate() {
    return fits.get(0).candidate();
  }

  /**
   * Keeps the simplest, unless one that supposes more fits clearly better. It also keeps one that
   * supposes no more than they do, once PyTorch's defaults are taken for granted.
   */
  static List<Account> simplest(List<Account> all) {
    List<double[]> units = finestErrors(all);
    Map<Account, Double> misfits = new LinkedHashMap<>();
    all.stream().filter(Account::isInRange).forEach(each -> misfits.put(each, each.misfit(units)));
    double bar = Attempt.asGoodAs(misfits.values().stream().min(Double::compare).orElse(0.0));
    List<Account> good =
        misfits.keySet().stream()
            .filter(account -> misfits.get(account) <= bar)
            .sorted(Comparator.comparing(account -> account.fits.get(0), Attempt.SIMPLEST))
            .toList();
    if (good.isEmpty()) {
      return good;
    }
    int least = good.get(0).candidate().cost();
    int supposed = good.get(0).atDefaults(least, units, bar).orElse(good.get(0)).candidate().cost();
    List<Account> kept = new ArrayList<>();
    for (Account account : good) {
      if (account.candidate().cost() == least) {
        kept.add(account);
      } else if (!kept.get(0).candidate().isPinned()) {
        Optional<Account> pinned = account.atDefaults(supposed, units, bar);
        if (pinned.isPresent() && account.hasFormOf(kept.get(0))) {
          // Defaults and an option are likelier than odd settings of the same form.
          kept.add(0, pinned.get());
        } else if (pinned.isPresent()) {
          kept.add(account);
        }
      }
    }
    return kept;
  }

  private boolean hasFormOf(Account other) {
    return candidate().dialect().equals(other.candidate().dialect());
  }

  /** Returns for each group the errors of the fit that rounds least, by which to measure all. */
  private static List<double[]> finestErrors(List<Account> all) {
    return IntStream.range(0, all.isEmpty() ? 0 : all.get(0).fits.size())
        .mapToObj(group -> all.stream().map(account -> account.fits.get(group).errors()))
        .map(errors -> errors.min(Comparator.comparingDouble(StatUtils::sumLog)).orElseThrow())
        .toList();
  }

  private double misfit(List<double[]> units) {
    return IntStream.range(0, fits.size())
        .mapToDouble(g -> StatUtils.sumSq(fits.get(g).misses(units.get(g))))
        .sum();
  }

  /** A search may take a decay below 0, which is harmless only where it has no effect. */
  private boolean isInRange() {
    return fits.stream()
        .allMatch(
            fit -> {
              double[] within = fit.point().clone();
              Arrays.setAll(within, k -> fit.model().unknowns().get(k).withinRange(within[k]));
              return Arrays.equals(within, fit.point())
                  || new Attempt(fit.model(), within, fit.roughness()).holds()
                  || fit.estimates().entrySet().stream()
                      .allMatch(
                          e ->
                              e.getValue().value() + e.getValue().doubt()
                                  >= e.getKey().range().low());
            });
  }

  private Optional<Account> atDefaults(int mostCost, List<double[]> units, double bar) {
    return candidate()
        .atDefaults()
        .filter(pinned -> pinned.cost() <= mostCost)
        .map(this::refit)
        .filter(pinned -> pinned.holds() && pinned.isInRange() && pinned.misfit(units) <= bar);
  }

  boolean holds() {
    return fits.stream().allMatch(Attempt::holds);
  }

  /** Returns another candidate's fits to the same groups, from these settings. */
  Account refit(Candidate other) {
    return new Account(
        fits.stream()
            .map(
                fit ->
                    Search.near(
                        new Model(other, fit.model().log(), Model.Doubt.NONE), fit.values()))
            .toList());
  }

  /** Returns the first parameter that no group explains. */
  Optional<Log.Series> stray(Log log) {
    return IntStream.iterate(
            0, from -> from < log.series().size(), from -> from + PARAMETERS_AT_ONCE)
        .boxed()
        .toList()
        .parallelStream()
        .map(
            from ->
                strayAmong(
                    log.of(
                        log.series()
                            .subList(
                                from, Math.min(log.series().size(), from + PARAMETERS_AT_ONCE)))))
        .flatMap(Optional::stream)
        .findFirst();
  }

  private Optional<Log.Series> strayAmong(Log log) {
    List<Place> places = places(log);
    // Rounding is slow to allow for, and seldom needed.
    return IntStream.range(0, places.size())
        .filter(k -> !places.get(k).plainly)
        .filter(
            k ->
                fits.stream()
                    .noneMatch(fit -> fit.on(log.of(List.of(log.series().get(k)))).holds()))
        .mapToObj(log.series()::get)
        .findFirst();
  }

  /**
   * The group that suits a parameter best, and whether it does so with no allowance for rounding.
   */
  record Place(int group, double misfit, boolean plainly) {}

  List<Place> places(Log log) {
    Place[] places = new Place[log.series().size()];
    for (int g = 0; g < fits.size(); g++) {
      Attempt fit = fits.get(g).on(log);
      double[] misses = fit.misses(fit.model().steps().errors());
      for (int k = 0, from = 0; k < places.length; from += log.series().get(k++).steps()) {
        int count = log.series().get(k).steps();
        double misfit = StatUtils.sumSq(misses, from, count);
        if (g == 0 || misfit < places[k].misfit) {
          places[k] = new Place(g, misfit, Attempt.areSmall(misses, from, count));
        }
      }
    }
    return List.of(places);
  }
}
