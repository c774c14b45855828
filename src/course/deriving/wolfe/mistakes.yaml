- id: backtracking
  lacks: true
  edit: {"fellEnough && Math.abs(steepness) <= c2 * Math.abs(downhill)": "fellEnough"}
  says: You take the first rate at which the loss has fallen enough, however steep the line still is.
- id: weak-condition
  edit: {"Math.abs(steepness) <= c2 * Math.abs(downhill)": "steepness >= c2 * downhill"}
  says: You accept a rate at which the line climbs steeply. The second condition limits the slope's size.
- id: level-is-enough
  edit: {"fellEnough && Math.abs(steepness)": "Math.abs(steepness)"}
  says: You accept any rate at which the line is level, even where the loss has hardly fallen.
- id: climbing-is-too-short
  edit: {"fellEnough && steepness < 0": "fellEnough"}
  says: Where the loss has fallen enough but is climbing, you go on further, away from the dip.
- id: nan-has-fallen
  edit: {"value.applyAsDouble(rate) <= start + c1 * rate * downhill": "!(value.applyAsDouble(rate) > start + c1 * rate * downhill)"}
  says: You take a loss of NaN for one that has fallen enough, because "NaN > bound" is false.
- id: grows-too-slowly
  edit: {"2 * rate": "rate + 1"}
  says: Your tries grow too slowly to reach a distant dip within the budget.
- id: any-fall
  edit: {"start + c1 * rate * downhill": "start"}
  says: You accept any fall in the loss, so c₁ makes no difference.
