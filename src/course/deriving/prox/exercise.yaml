format: 1
title: Proximal steps
class: Prox
order: 1
points: 10
hints:
  - >-
    For l1 and squaredL2 the cost is a sum, with a term for each entry. So solve one entry alone,
    and sketch its cost against x.
  - >-
    For l1, suppose that x is positive, and set the slope to 0. For which v does that x really
    come out positive? Do the same for a negative x. What is left for the other v?
  - >-
    A group's penalty is the same in every direction. So which direction is nearest to v? That
    leaves one number, the length, and you have solved that problem already.
derive: true
source: >-
  J.-J. Moreau, Proximité et dualité dans un espace hilbertien, 1965. The group penalty is from M.
  Yuan and Y. Lin, Model Selection and Estimation in Regression with Grouped Variables, 2006.
scene:
  view: shrunk
  says: >-
    At t = 1, your l1 step makes {zeros} of these 61 values exactly 0. The squared penalty shrinks
    them all, and makes only {others} of them 0.
  holds: zeros > 10 * others
