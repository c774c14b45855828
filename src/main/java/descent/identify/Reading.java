package descent.identify;

import static org.assertj.core.api.Assertions.within;

import descent.course.Dialect;
import descent.rules.Digits;
import descent.rules.Option;
import descent.rules.Setting;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * What one fit shows of its settings, in as few digits as fit.
 *
 * @param settings those that are fixed to 1%, and each option that is seen to be on
 */
record Reading(Map<String, Object> settings, List<String> undetermined) {
  private static final List<Option> OPTIONS = Dialect.options();

  static Reading of(Attempt fit) {
    Reading reading = new Reading(new LinkedHashMap<>(), new ArrayList<>());
    Candidate candidate = fit.candidate();
    Log.Series first = fit.model().log().series().get(0);
    if (first.momentum() != null) {
      candidate
          .momentum()
          .ifPresent(s -> reading.settings.put(s.name(), first.momentum().values()[0]));
    }
    fit.estimates().forEach(reading::take);
    candidate.rule().settings().stream()
        .filter(
            setting ->
                !candidate.settings().contains(setting) && candidate.dialect().mistake() == null)
        .forEach(setting -> reading.undetermined.add(setting.name()));
    candidate
        .twinOfAnOption()
        .map(Setting::name)
        .filter(reading.settings::containsKey)
        .ifPresent(reading.undetermined::add);
    if (candidate.dialect().mistake() == null) {
      reading.addPyTorchsNames(candidate);
    }
    return reading;
  }

  /** Returns the settings with the highest rate that is logged for a parameter. */
  Map<String, Object> settingsFor(Log.Series series) {
    if (series.rate() == null) {
      return settings;
    }
    Map<String, Object> all =
        new LinkedHashMap<>(Map.of(Unknown.RATE, StatUtils.max(series.rate().values())));
    all.putAll(settings);
    return all;
  }

  private void take(Unknown unknown, Attempt.Estimate estimate) {
    String name = unknown.name();
    double size = Math.abs(estimate.value());
    if (unknown.symbol() == null && !name.equals(Cycle.BASE)) {
      return;
    }
    if (estimate.doubt() <= 0.01 * size) {
      // A decay of 0.999 must not be rounded to 1.
      double room = unknown.range().high() - estimate.value();
      settings.put(name, shortest(estimate.value(), Math.min(estimate.doubt(), room) / 2));
      return;
    }
    undetermined.add(name);
    if (isAnOption(name) && estimate.doubt() < 2 * size && estimate.value() > 0) {
      settings.put(name, shortest(estimate.value(), estimate.doubt() / 6));
    } else if (isAnOption(name) && unknown.isLinear() && estimate.doubt() < 1e-2) {
      settings.put(name, 0.0);
      undetermined.remove(name);
    }
  }

  private static boolean isAnOption(String name) {
    return OPTIONS.stream()
        .anyMatch(
            o ->
                o.also().containsKey(name)
                    || (o.setting() != null && o.setting().name().equals(name)));
  }

  private void addPyTorchsNames(Candidate candidate) {
    for (Option option : OPTIONS) {
      option
          .also()
          .forEach(
              (ours, theirs) -> {
                if (settings.containsKey(ours)) {
                  settings.put(theirs, settings.get(ours));
                  if (undetermined.contains(ours)) {
                    undetermined.add(theirs);
                  }
                }
              });
      if (candidate.options().stream().anyMatch(on -> on.id().equals(option.id()))
          || option.makes().containsValue(candidate.dialect().rule())) {
        option.flags().forEach(flag -> settings.put(flag, true));
      }
    }
    if (candidate.cycles()) {
      settings.put("cycle_momentum", true);
    }
  }

  private static double shortest(double value, double within) {
    return IntStream.rangeClosed(1, 9)
        .mapToDouble(digits -> Digits.rounded(value, digits))
        .filter(rounded -> Math.abs(rounded - value) <= within)
        .findFirst()
        .orElse(Digits.rounded(value, 9));
  }
}
