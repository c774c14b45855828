format: 1
title: The lasso
class: Lasso
order: 2
points: 15
hints:
  - "Write softThreshold first: it moves z towards 0 by the threshold, but never past 0."
  - >-
    fit is your exact sweep, inside a loop over sweeps. The rule gives the new θⱼ and not δ, so δ is
    the new value minus the old.
  - >-
    The residuals change by how far θⱼ moves, so you need its old and its new value at the same
    time. Decide the threshold for each j first: it differs for the last one.
scene:
  view: dropping
  says: >-
    At α = 0.3 the strong and weak features have weights of {strong} and {weak}, and the useless one
    has exactly {useless}.
  holds: abs(useless) + max(0, 0.1 - weak) == 0
