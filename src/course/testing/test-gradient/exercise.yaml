format: 1
title: Test a gradient
class: GradientSuite
subject: LogCosh
order: 2
points: 10
hints:
  - >-
    For each j, copy θ twice, move entry j up by h in one copy and down in the other, and compare
    the slope between them with gradient[j].
  - >-
    With one row a sum is a mean, and with one column X reads the same in any order. Generate
    several of each.
  - >-
    Some targets must be far enough away to give residuals past 20, of both signs, and others near
    enough for residuals around 1. Arbitraries.oneOf mixes two generators.
