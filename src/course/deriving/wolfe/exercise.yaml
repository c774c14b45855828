format: 1
title: A search that meets Wolfe's conditions
class: Wolfe
order: 3
points: 15
hints:
  - >-
    A try can fail in three ways: the loss has not fallen enough, or it has and the line is still
    dropping steeply, or it has and the line is climbing steeply. For each, on which side of it must
    there be a good η?
  - >-
    Remember what earlier tries have shown. Between a rate that is too short and one that is too
    long, there is always a good one. At first you know of none that is too long.
  - >-
    With 100 calls, each try must rule out a good share of what is left, and 10,000 must be reached
    in few tries. Every comparison with NaN is false: which side should NaN count as?
derive: true
source: >-
  P. Wolfe, Convergence Conditions for Ascent Methods, 1969. Two of the checks' lines follow J. J.
  Moré and D. J. Thuente, Line Search Algorithms with Guaranteed Sufficient Decrease, 1994.
scene:
  view: tries
  says: >-
    Your search makes {calls} calls, and stops at η = {rate}. The line there is only {level} times
    as steep as at the start.
  holds: level <= 0.1
