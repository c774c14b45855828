format: 1
title: Simulated annealing
class: Annealing
order: 1
points: 15
hints:
  - >-
    Keep three things: the current θ, the best θ so far, and T. Both points begin as a copy of
    start, and T is a local variable.
  - >-
    Nudge a clone, so that a rejected candidate leaves θ as it was. random.nextDouble() < p is true
    with chance p.
  - >-
    Accept if rise <= 0 || random.nextDouble() < Math.exp(-rise / temperature). Then see whether θ
    beats the best, and cool at the end of every step.
