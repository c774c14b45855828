format: 1
title: Muon
class: Muon
order: 9
points: 15
hints:
  - >-
    Commons Math is allowed. MatrixUtils.createRealMatrix gives a matrix with multiply, transpose,
    add, scalarMultiply and getFrobeniusNorm.
  - >-
    The norm is taken once, before the five rounds. A is worked out afresh in each round.
  - >-
    In step, lay the blend U out as rows × columns, orthogonalize that, and read it back in the
    same order. The buffer itself is never orthogonalized.
source: PyTorch 2.13, torch/optim/_muon.py, which credits Keller Jordan
scene:
  view: evenedOut
  says: >-
    Singular values that differ {before}-fold come out of your five rounds within a factor of
    {after}.
  holds: after < 2
page:
  math:
    - 'B &\leftarrow \mu B + (1 - \mu) G'
    - 'X &= \frac{U}{\max(\lVert U \rVert_F, 10^{-7})}, \quad U = \mu B + (1 - \mu) G'
    - 'X &\leftarrow 3.4445 X - 4.7750 X X^\top X + 2.0315 (X X^\top)^2 X \quad (5 \text{ times})'
    - '\theta &\leftarrow \theta - \eta \sqrt{\max(1, r / c)} \, X'
  symbols: θ is a matrix of r rows and c columns, and G is its gradient. B starts at 0.
  libraries: >-
    This is PyTorch's `Muon` with `weight_decay=0`; its default is 0.1. PyTorch makes the five
    rounds in bfloat16, so the golden values come from mpmath. The oracle also runs PyTorch beside
    them for 300 steps, and requires the median step to agree within 5%.
