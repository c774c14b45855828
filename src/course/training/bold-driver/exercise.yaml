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
