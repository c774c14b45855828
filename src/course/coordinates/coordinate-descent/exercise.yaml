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
    Both sweeps differ only in δ. Once you have δ for a column, move that one parameter, and correct
    every residual by its own row's share. Test the exact δ's divisor before you use it.
scene:
  view: staircase
  says: >-
    Each move runs along one axis to the lowest point on it, and six sweeps end {distance} from the
    minimum.
  holds: distance < 0.1
