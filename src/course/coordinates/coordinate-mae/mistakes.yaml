- id: plain-median
  edit: {"Integer[] order": "weights = weights.clone(); Arrays.fill(weights, 1); Integer[] order"}
  says: You take the plain median. A row with a larger |xᵢⱼ| loses more by being missed, so it weighs more.
- id: weighted-mean
  edit: {"return values[order[k]];": "return descent.core.Vectors.dot(values, weights) / (2 * half);"}
  says: You take the weighted mean, which minimises squared errors. Absolute errors are least at the median.
- id: upper-median
  edit: {"soFar < half": "soFar <= half"}
  says: When the weight splits exactly in half you take the larger value. It is as good, but this course takes the smaller.
- id: unsorted
  edit: {"Arrays.sort(order, Comparator.comparingDouble(i -> values[i]));": ""}
  says: You add the weights in the order given. The values have to be visited from the smallest up.
- id: weights-unsorted
  edit: {"weights[order[0]]": "weights[0]", "weights[order[k]]": "weights[k]"}
  says: You sort the values but not their weights, so each gets another's weight.
- id: weights-squared
  edit: {"Math.abs(column[i])": "column[i] * column[i]"}
  says: You weigh each row by the square of its feature, as least squares would. Here the weight is the absolute value.
- id: move-reversed
  edit: {"-r[i] / column[i]": "r[i] / column[i]"}
  says: Your moves have the wrong sign. vᵢ is the move that cancels row i's residual.
- id: move-not-divided
  edit: {"-r[i] / column[i]": "-r[i]"}
  says: You move by a residual itself. A move of δ changes it by δ·xᵢⱼ, so it has to be divided by the feature.
- id: negative-features-skipped
  edit: {"column[i] != 0": "column[i] > 0"}
  says: You skip the rows whose feature is negative. Only those where it is zero have no say.
- id: sorted-by-tanh
  edit: {"i -> values[i]": "i -> Math.tanh(values[i])"}
  says: Your median cannot tell large values apart. Sort by the values themselves.
- id: largest-of-equal-moves
  edit: {"-r[i] / column[i]": "r[i] / column[i]", "0 : weightedMedian": "0 : -weightedMedian"}
  says: Where two moves are equally good, you take the larger. δ is the smallest v with half the weight at or below it.
- shared: [stale-residuals, residuals-moved-backwards, move-replaces-theta, swept-backwards,
    last-coordinate-left-out]
