format: 1
title: What ails this run?
class: Triage
order: 1
points: 15
hints:
  - >-
    Return one ailment for every run, and read the curves that the failed checks show. The units are
    unknown, so compare each number only with others from the same run.
  - >-
    For each step, set the fall in the loss beside the promise. What range can that share have with
    a true gradient at a safe rate? Which three ailments break it, and how do their ends differ?
  - >-
    A low rate and poor conditioning both crawl in the end, but their first steps deliver different
    shares. And only one ailment needs the held-out curve, once the others are ruled out.
derive: true
source: >-
  L. Bottou, Stochastic Gradient Descent Tricks, 2012
scene:
  view: twoCrawls
  says: >-
    Both runs end in a crawl, and you tell them apart. A higher rate cures the first, and would ruin
    the second. Of 120 new runs of all six kinds, you name {named}.
  holds: named >= 108
