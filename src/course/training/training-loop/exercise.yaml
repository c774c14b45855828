format: 1
title: The training loop
class: TrainingLoop
order: 1
points: 10
hints:
  - >-
    Measure the loss once before the loop. After that, each step's new loss is the next step's old
    one.
  - >-
    Only the optimizer sees the batch; the schedule and both tests use the loss on all of data. NaN
    is neither above nor below any limit, so ask Double.isNaN.
  - >-
    Keep two losses, the one before the step and the one after. The first goes to the schedule, and
    their difference to the test for convergence. NaN needs a test of its own.
scene:
  view: endings
  says: >-
    Your loop tells the three endings apart: it converges in {converged} steps, diverges in
    {diverged}, and gives up on the slow run after {out_of_steps}.
  holds: max(converged, diverged) < 40
