format: 1
title: Test every branch
class: BranchesSuite
subject: Plateau
order: 8
points: 10
hints:
  - >-
    Write a helper that feeds a list of losses to a new schedule, and returns the rates. Each test
    is then two short lists.
  - >-
    Use a patience of 1 or 2, and check the rate at every step, before and after a cut. The rate
    must also try to pass the floor.
  - >-
    Four runs of losses are easy to forget: a tie with the best; a bad step, a new best and another
    bad step; the step just after a cut; and a fall that does not reach the best.
