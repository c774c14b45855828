format: 1
title: Standardizing the features
class: Standardize
order: 1
points: 10
hints:
  - >-
    Both methods need the mean and the deviation of each training column, so write helpers for
    those. Dataset.column(j) gives a column.
  - >-
    For original, write out a prediction from scaled rows, and gather the terms that multiply each
    xⱼ. What is left over joins the intercept.
  - >-
    Each weight is divided by its σ. Each then moves the intercept, by the mean of its column
    times the new weight. Work out the sign from (x − μ).
scene:
  view: rounder
  says: >-
    Scaling takes κ from {before} to {after}. Twenty steps at the rate 1/L end {loss} above the
    minimum, where they ended {other} above.
  holds: loss < other / 1000
