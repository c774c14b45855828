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
    If step > 1, multiply rate by 0.5 when loss > previousLoss, and by 1.1 when not. Then set
    previousLoss = loss and return rate.
