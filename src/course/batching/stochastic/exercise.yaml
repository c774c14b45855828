format: 1
title: One random row
class: Stochastic
order: 2
points: 5
hints:
  - The batch is still an array, although it holds just one index.
  - Random has a method that returns a whole number from 0 up to, but not including, a bound.
  - >-
    Random has a method that picks an int below a bound, each equally likely. Even one row has to be
    returned in an array.
source: H. Robbins and S. Monro, A Stochastic Approximation Method, 1951
scene:
  view: noisy
  says: >-
    At a hundredth of the cost, your rows head the same way, and then jitter {distance} from the
    minimum, against the full batch's {other}.
  holds: distance > 5*other
page:
  math: ['S &= \lbrace i \rbrace', 'P(i) &= \frac{1}{N}']
  symbols: S is the batch, and N the number of rows. Every step draws afresh.
  libraries: What libraries call SGD is the update rule. A shuffling PyTorch loader draws its rows as `epochs` does.
