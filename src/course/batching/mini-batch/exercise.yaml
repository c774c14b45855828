format: 1
title: Mini-batches
class: MiniBatch
order: 3
points: 10
hints:
  - Calling nextInt B times can give the same row twice. Think of dealing cards instead.
  - >-
    Fill the deck's first B places one at a time. Each takes a random card from those not yet dealt,
    which includes the card already in that place.
  - >-
    Place 0 may take any card, place 1 any card but the one already dealt, and so on. Work out the
    range of the pick for a general place. The caller must not get the deck itself.
source: R. Acharya and D. Pokharel, Algorithm 4 of https://arxiv.org/abs/2503.01507, whose runs draw this way
scene:
  view: calmer
  says: >-
    Sixteen rows buy most of the calm: the second half of your path is {distance} from the minimum
    on average, and that of single rows {other}.
  holds: distance < other / 2
page:
  math: ['\lvert S \rvert &= B', 'P(S) &= \binom{N}{B}^{-1}']
  symbols: S is the batch, of B distinct rows out of N. Every step draws afresh. The paper uses B = 32.
  libraries: A shuffling PyTorch loader draws as `epochs` does, so its batches within a pass share no row.
