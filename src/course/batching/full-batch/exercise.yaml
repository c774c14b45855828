format: 1
title: The full batch
class: FullBatch
order: 1
points: 5
hints:
  - A batch holds row numbers, not rows. This one has no use for the generator.
  - You need a new array of length rows, in which every entry equals its own index.
  - >-
    The batch is every index from 0 up to the number of rows, in a new array each time. A loop or a
    stream can count them out.
source: A. Cauchy, Méthode générale pour la résolution des systèmes d'équations simultanées, 1847
scene:
  view: exact
  says: >-
    On every row the path is smooth, and its second half is {distance} from the minimum on average,
    where single rows stay {other} away.
  holds: distance < other / 5
page:
  math: ['S &= \lbrace 0, 1, \dots, N - 1 \rbrace']
  symbols: S is the batch, and N the number of rows.
  libraries: In PyTorch, a `BatchSampler` of size N over a `SequentialSampler` gives this batch.
