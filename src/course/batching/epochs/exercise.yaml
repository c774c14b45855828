format: 1
title: Epochs
class: Epochs
order: 4
points: 10
hints:
  - Each call hands out one slice of order. The field used says where that slice starts.
  - >-
    A pass begins whenever used is 0: that is the moment to shuffle. The slice is batchSize long,
    unless fewer rows than that are left.
  - >-
    Keep a count of the rows used in this pass. It says where the batch starts, how long it may be,
    and when the next shuffle is due. Try it on 8 rows in fours, where no batch is short.
source: L. Bottou, Stochastic Gradient Descent Tricks, 2012
scene:
  view: everyRow
  says: >-
    After 100 draws your pass has seen {seen} different rows, and drawing afresh has seen {other}.
  holds: seen - other > 20
page:
  math: ['P(\pi) &= \frac{1}{N!}', 'S_k &= \lbrace \pi_i : kB \le i \lt \min(kB + B, N) \rbrace']
  symbols: π is an order of the N rows, drawn anew for each pass. Its batches count from k = 0, and have B rows or fewer.
  libraries: >-
    This is PyTorch's `BatchSampler` over a `RandomSampler`, from which the golden batch sizes come.
    With `drop_last=True` it discards the short batch.
