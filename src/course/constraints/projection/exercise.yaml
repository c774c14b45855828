format: 1
title: The nearest point
class: Projection
order: 1
points: 15
hints:
  - >-
    Draw the box and the ball in two dimensions, with a point inside and a few outside. For
    minimize, think where plain descent would go, and what to do whenever it leaves the set.
  - >-
    On the simplex, take two entries of x that are both above 0, and move a little from one to the
    other. If that cannot bring x nearer to v either way, how do their vⱼ − xⱼ compare?
  - >-
    So one unknown number settles the whole of x, with some entries held at 0. The sum of x falls as
    that number grows. Find where it is 1, by sorting, by halving a range, or by trying again.
derive: true
source: >-
  A. A. Goldstein, Convex Programming in Hilbert Space, 1964. For the simplex, M. Held, P. Wolfe and
  H. P. Crowder, Validation of Subgradient Optimization, 1974.
scene:
  view: fenced
  says: >-
    The valley's bottom (+) is outside the ball. Your descent meets the edge and slides along it, to
    a loss of {loss}. The ball's nearest point to the bottom has {other}.
  holds: loss < other
