format: 1
title: Gradient clipping
class: Clipping
order: 7
points: 5
hints:
  - value only passes the question on. The work is all in gradient.
  - Find the length of the whole gradient first. One factor then scales every entry.
  - >-
    Scale only when the length is over the limit. That also keeps a gradient of zeros from being
    divided by its length.
source: >-
  R. Pascanu, T. Mikolov and Y. Bengio, On the Difficulty of Training Recurrent Neural Networks,
  2012, https://arxiv.org/abs/1211.5063. The form is optax's.
scene:
  view: cliff
  says: >-
    At this rate, Rosenbrock's wall throws plain descent out of the picture, to a loss of {other}
    in three steps. Clipped, you reach {loss}.
  holds: loss < 5
page:
  math:
    - '\lVert g \rVert &= \sqrt{\textstyle\sum_j g_j^2}'
    - 'g &\leftarrow g \, \frac{c}{\max(\lVert g \rVert, c)}'
  symbols: g is the gradient of all the parameters together, and c is the limit.
  libraries: >-
    This is optax's `clip_by_global_norm`, from which the golden values come. PyTorch's
    `clip_grad_norm_` adds 1e-6 to the length (2.13, read from source).
