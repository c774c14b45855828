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
    With threshold = j == theta.length - 1 ? 0 : alpha, the new value is softThreshold(z, threshold)
    / c. Update r with (new - theta[j]) * column[i] before you overwrite theta[j].
