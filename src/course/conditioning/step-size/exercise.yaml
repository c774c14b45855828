format: 1
title: Choosing the rate
class: StepSize
order: 2
points: 10
hints:
  - >-
    You never need H itself. Hv is 2/N times the sum of the rows, each multiplied by its own xᵢ·v.
  - >-
    An error shrinks only if the size of its factor is below 1. Which curvature breaks that first
    as η grows, and with what sign?
  - >-
    Sketch |1 − ημ| and |1 − ηL| against η. The worse of the two is lowest where they cross, and
    there the factors have opposite signs.
derive: true
scene:
  view: rates
  says: >-
    Your best rate, {best}, lies just under your limit of {limit}. In 40 steps it takes the loss
    to {loss}, and 1/L only to {other}.
  holds: loss < other / 10
