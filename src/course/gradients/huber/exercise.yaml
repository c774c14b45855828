format: 1
title: The Huber loss
class: Huber
order: 1
points: 10
hints:
  - >-
    Use the chain rule: how fast does a row's loss change with r, and how fast does r change with
    θⱼ?
  - >-
    Differentiate the two pieces one by one. The outer piece is a straight line on each side, so
    mind the sign of r.
  - >-
    The two pieces have the same slope where they meet. Check yours at r = δ and at r = −δ.
derive: true
source: >-
  P. J. Huber, Robust Estimation of a Location Parameter, 1964
scene:
  view: wildRow
  says: >-
    The other rows lie on a slope of 2. Descending your loss finds {slope}, and the wild row drags
    the MSE's slope to {other}.
  holds: abs(slope - 2) < abs(other - 2) / 5
