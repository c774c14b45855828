format: 1
title: Choosing a batch
class: BatchSize
order: 2
points: 15
hints:
  - >-
    Start with B = 1, where the mean of ‖g − G‖² is just a mean over the rows. What happens to a mean
    square when you average B independent errors?
  - >-
    On average the error is 0. So write the averages of G·g and of ‖g‖² with ‖G‖², S and B alone. The
    new loss is then a parabola in η.
  - >-
    Put the best rate back in, to see what share of the loss one step leaves. For a given number of
    steps, how large can the batch be? Try the numbers of steps in turn.
derive: true
source: >-
  S. McCandlish, J. Kaplan, D. Amodei and the OpenAI Dota Team, An Empirical Model of Large-Batch
  Training, 2018, https://arxiv.org/abs/1812.06162
scene:
  view: tradeOff
  says: >-
    Here S is 23. With 340 rows, your plan needs {slow} steps. Twice the rows cut that to {fast}, but
    doubling them again saves only {saved} more.
  holds: slow - fast > 3 * saved
