format: 1
title: Gradients without calculus
class: NumericalGradient
order: 3
points: 10
hints:
  - >-
    Both methods need the loss at θ with just one entry changed. A private method for that serves
    both.
  - >-
    Work on a fresh theta.clone() for every nudge. Then no nudge is left over for the next
    parameter, and theta is never touched.
  - >-
    Give each nudge a fresh copy of θ, so that nothing has to be undone. The two central points are
    2h apart, and all of that has to be under the division.
scene:
  view: errors
  says: >-
    At h = 1e-5 your forward slope is off by {forward} and your central one by {central}, but at
    1e-14 rounding makes that {tiny}.
  holds: 1000*central < min(forward, tiny)
