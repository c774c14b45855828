format: 1
title: Coordinate descent
class: CoordinateDescent
order: 1
points: 10
hints:
  - Compute the residuals once, before the loop over j. The two sweeps differ only in δ.
  - >-
    After each move, fix up every residual by δ times its row's entry in column j. The next
    coordinate needs them to be current.
  - >-
    With double[] column = data.column(j), the exact δ is -dot(column, r) / dot(column, column),
    unless that divisor is 0. Then theta[j] += delta, and r[i] += delta * column[i] for all i.
