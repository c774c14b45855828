format: 1
title: Mirror descent
class: MirrorDescent
order: 3
points: 10
hints:
  - >-
    Find the cost's slope with respect to one xⱼ. If two entries had different slopes, which way
    would you move a little chance?
  - >-
    So every entry has the same slope, which you do not know yet. Solve for xⱼ in terms of it. One
    more fact about x then tells you what it is.
  - >-
    Multiplying every entry by one number changes nothing in the end. Work with logs, and use that
    freedom to make the largest entry a safe size. It need not be the one with the lowest g.
derive: true
source: >-
  A. Nemirovski and D. Yudin, Problem Complexity and Method Efficiency in Optimization, 1983. The
  form is that of A. Beck and M. Teboulle, Mirror Descent and Nonlinear Projected Subgradient
  Methods for Convex Optimization, 2003.
scene:
  view: experts
  says: >-
    Five experts start with equal chances, and each round brings noisy losses. After 250 of your
    steps, the one that is best on average has a chance of {best}.
  holds: best > 0.9
