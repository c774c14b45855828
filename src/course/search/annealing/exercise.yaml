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
    A uniform number from 0 to 1 is below p with chance p. Deal with a step that does not rise
    before you divide, as T may have reached 0. Keep the best point apart from the current one.
scene:
  view: escape
  says: >-
    Descent would stay in the left valley, near a loss of {first}, and the best point of your walk
    is θ = {best}, with {loss}.
  holds: loss < first
