- id: by-streams
  edit: {"double best = rates[0];": "if (rates.length > 0) { return java.util.Arrays.stream(rates).boxed().min(java.util.Comparator.comparingDouble(finalLoss::applyAsDouble)).get(); } double best = rates[0];"}
- id: stops-at-nan
  edit: {"losses[t] = objective.value(theta);": "losses[t] = objective.value(theta); if (Double.isNaN(losses[t])) { java.util.Arrays.fill(losses, t, steps, Double.NaN); break; }"}
