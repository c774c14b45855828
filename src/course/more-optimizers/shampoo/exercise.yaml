format: 1
title: Shampoo
class: Shampoo
order: 6
points: 15
hints:
  - >-
    Commons Math is allowed. MatrixUtils.createRealMatrix gives a matrix with multiply, transpose
    and add. Those return a new matrix, and leave the old one as it was.
  - >-
    Write inverseRoot first. An EigenDecomposition has getRealEigenvalues, getV and getVT. The power
    acts on the eigenvalues, and never on the entries of S.
  - >-
    In step, lay the gradient out as rows × columns, and add its products to L and R before you take
    their roots. L's root multiplies G from the left, and R's from the right.
source: >-
  V. Gupta, T. Koren and Y. Singer, Shampoo: Preconditioned Stochastic Tensor Optimization, 2018,
  https://arxiv.org/abs/1802.09568
scene:
  view: askew
  says: >-
    This valley lies at 45°, where a scale for each entry is no help. After 60 steps your loss is
    {loss}, and Adagrad's at the same rate is {other}.
  holds: loss < other / 10
page:
  math:
    - 'L &\leftarrow L + G G^\top'
    - 'R &\leftarrow R + G^\top G'
    - '\theta &\leftarrow \theta - \eta \, (L + \epsilon I)^{-1/4} \, G \, (R + \epsilon I)^{-1/4}'
  symbols: >-
    θ is a matrix, and G is its gradient. L and R start at 0. Adding εI at each step is the same as
    starting them at εI.
  libraries: >-
    PyTorch 2.13, Keras 3.15 and optax 0.2.8 have no Shampoo. The golden values come from mpmath,
    which takes each root by two square roots and an inverse, with no eigenvalues.
