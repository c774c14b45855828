- id: uphill-always
  edit: {"Math.exp(-rise": "Math.exp(rise"}
  says: You accept every rise. exp(+Δ/T) does that, being above 1; the chance should fall as the rise grows.
- id: uphill-never
  lacks: true
  edit: {" || random.nextDouble() < Math.exp(-rise / temperature)": ""}
  says: You never accept a rise, which is plain descent and stays in the first valley.
- id: chance-complemented
  edit: {"nextDouble() <": "nextDouble() >"}
  says: You accept a rise with the chance that you should reject it, so your walk gets wilder as it cools.
- id: temperature-multiplied
  edit: {"rise / temperature": "rise * temperature"}
  says: You multiply the rise by T. Heat should make rises easier, so T divides.
- id: never-cooled
  edit: {"temperature *= cooling;": ""}
  says: Your chance of accepting a rise never falls. T has to cool after every step.
- id: cooled-first
  edit: {"= firstTemperature; for": "= firstTemperature * cooling; for"}
  says: You cool before the first step. That step should have the first temperature.
- id: cooled-on-accept
  edit: {"temperature *= cooling;": "", "theta = candidate;": "theta = candidate; temperature *= cooling;"}
  says: You cool only when a candidate is accepted. T falls after every step.
- id: temperature-kept
  edit: {"private final double firstTemperature;": "private double firstTemperature;", "return best;": "firstTemperature = temperature; return best;"}
  says: A second run starts as cold as the first one ended. Each begins at the first temperature.
- id: last-returned
  edit: {"return best;": "return theta;"}
  says: You return where the walk ended, which may be uphill of the best point. A `best` that is the same array as θ does this too.
- id: best-aliased
  edit: {"theta = candidate;": "System.arraycopy(candidate, 0, theta, 0, theta.length);"}
  like: last-returned
- id: start-not-counted
  edit: {"best = theta; double temperature": "best = null; double temperature", "if (loss.applyAsDouble(theta) <": "if (best == null || loss.applyAsDouble(theta) <"}
  says: When the start is the best point, you return a worse one. The start counts as seen.
- id: start-changed
  edit: {"return best;": "System.arraycopy(best, 0, start, 0, best.length); return best;"}
  says: You change the start array, which is the caller's. Work on a copy.
- id: own-generator
  edit: {"random.nextDouble()": "Math.random()"}
  says: Your chances are right, but the same seed does not give the same walk. Its randomness comes from somewhere other than the generator given.
- id: rise-from-best
  edit: {"- loss.applyAsDouble(theta);": "- loss.applyAsDouble(best);"}
  says: You measure the rise from the best point so far, or from the start. It is measured from where the walk now is.
- id: reheated-at-a-new-best
  edit: {"{ best = theta; }": "{ best = theta; temperature = firstTemperature / cooling; }"}
  says: Your T goes back up when the walk finds a new best. It cools in every step, whatever happens.
- id: rise-per-parameter
  edit: {"-rise / temperature": "-rise / temperature / theta.length"}
  says: You accept rises too readily when there are several parameters. The chance depends on Δ and T alone.
