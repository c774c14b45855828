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
    With double[] ahead = theta.clone(); ahead[j] += h; and a like array behind, the central entry
    is (loss.applyAsDouble(ahead) - loss.applyAsDouble(behind)) / (2 * h).
