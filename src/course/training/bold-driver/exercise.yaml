format: 1
title: The bold driver
class: BoldDriver
order: 3
points: 5
hints:
  - The fields rate and previousLoss carry what you know from one call to the next.
  - >-
    At step 1 there is nothing to compare with, so leave the rate alone. Remember the loss on every
    call, that one included.
  - >-
    Step 1 has nothing to compare with, but its loss must still be remembered. In later steps,
    compare first and remember afterwards. A loss that stays the same has not risen.
scene:
  view: hover
  says: >-
    From 0.001 your rate climbs past the limit 2/L = 0.08, and then hovers about it, with a
    geometric mean of {mean} in the last 75 steps.
  holds: abs(log(mean / 0.08)) < 0.3
