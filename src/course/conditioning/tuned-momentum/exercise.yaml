format: 1
title: Momentum, tuned
class: TunedMomentum
order: 3
points: 10
hints:
  - >-
    momentum and rate are one line each. minimize calls them once, and then takes the steps of the
    momentum exercise.
  - The velocity starts at 0, and lives on through all the steps of one call.
  - >-
    Mind the brackets: the whole fraction in γ is squared, and so is the whole sum in η.
source: >-
  B. T. Polyak, Some Methods of Speeding Up the Convergence of Iteration Methods, 1964
scene:
  view: rootOfKappa
  says: >-
    At κ = 100, 100 of your steps take the loss to {loss}. Descent at its own best rate is still
    at {other}.
  holds: loss < other / 1e8
