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
    The constant schedule would be: return (step, loss) -> firstRate; Yours divide that by
    Math.sqrt(step), or by step.
