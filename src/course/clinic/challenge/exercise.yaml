format: 1
title: The challenge
class: Challenge
order: 3
points: 25
hints:
  - >-
    Begin with the best method that you know, and read the table in the failed check. Which kinds
    does it miss? No fixed rate suits all the units, so the rate must come from what you see.
  - >-
    Line searches and secant pairs need exact answers, and noise ruins both. You may use one method
    where there is noise, and another where there is none. How could two calls tell you which?
  - >-
    Under noise, the steps must start large enough and then shrink. How far θ has come so far is a
    fair guess at its units, and the gradients so far show theirs. A mean of recent θ is calmer than
    the last.
derive: true
source: >-
  G. E. Dahl and others, Benchmarking Neural Network Training Algorithms, 2023,
  https://arxiv.org/abs/2306.07179. This follows their AlgoPerf benchmark.
scene:
  view: profile
  says: >-
    You reach {reached} of the 24 targets, at a pace of {pace}. Tuned for each problem, Adam has a
    pace of {adam}, momentum {momentum} and descent {descent}. A curve shows the targets
    that were reached within so much work.
  holds: pace > descent
  ranks: pace
