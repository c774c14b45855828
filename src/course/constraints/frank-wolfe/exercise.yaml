format: 1
title: Frank and Wolfe's method
class: FrankWolfe
order: 2
points: 15
hints:
  - >-
    In two dimensions the ball is a diamond. Think of the radius as money to spend on the entries of
    s, where each unit spent on an entry changes g·s at its own price.
  - >-
    The lesson's inequality holds for the best s too, and the plane is no lower there than at your
    corner. So how much lower than J(θ) can the least loss be?
  - >-
    In minimize, start inside the ball, and keep moving some share of the way to the latest corner.
    A fixed share zigzags for ever. Shares that halve each time add up to too little, and stall.
derive: true
source: >-
  M. Frank and P. Wolfe, An Algorithm for Quadratic Programming, 1956. The gap as a certificate is
  from M. Jaggi, Revisiting Frank-Wolfe: Projection-Free Sparse Convex Optimization, 2013.
scene:
  view: certified
  says: >-
    Your steps head for the diamond's corners. Your gap proves that the result is within {gap} of
    the least loss, and in truth it is within {error}.
  holds: error <= gap
