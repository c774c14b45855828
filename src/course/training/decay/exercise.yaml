format: 1
title: Decaying rates
class: Decay
order: 2
points: 5
hints:
  - >-
    Each method returns a schedule, not a number. The schedule does its arithmetic later, when it is
    asked.
  - >-
    The rate depends on step and firstRate alone. Nothing needs to be remembered between calls, and
    loss goes unused.
  - >-
    Each method returns a function of the step and the loss, and neither needs the loss. It needs no
    state either: the step is all that changes.
scene:
  view: noiseFloor
  says: >-
    The constant rate stops on a noise floor of {other}, and your decaying rate goes under it, to
    {loss}.
  holds: loss < other / 10
