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
source: >-
  K. Jordan and others, Muon: An Optimizer for Hidden Layers in Neural Networks, 2024.
  The form is PyTorch's.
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
  libraries: |-
    This is PyTorch's `Muon` with `weight_decay=0`. PyTorch makes the five rounds in bfloat16, so its median step differs by about 1.5%, and the golden values come from mpmath. That gap is rounding alone. With the rounds in float64, the two agree to about 1e-14 over 300 steps.

    All three libraries default to μ = 0.95. A weight decay λ also takes ηλθ off θ.

    | library | how it differs | default η | default λ |
    |---|---|---|---|
    | PyTorch 2.13, `Muon` | Only in its rounding. | 0.001 | 0.1 |
    | Keras 3.15, `Muon` | It scales X by 0.2√max(r, c), where 0.2 is `rms_rate`. It divides U by ‖U‖ + (1 − μ) · 1e-7. | 0.001 | 0.004 |
    | optax 0.2.8, `contrib.muon` | It corrects for bias: at step t, U = μB / (1 − μᵗ⁺¹) + (1 − μ)G / (1 − μᵗ). It scales X by √max(1, c/r), and divides U by ‖U‖ + 1e-8. | required | 0 |

    Unless the gradients are tiny, Keras follows this rule with `weight_decay=None` and an `rms_rate` of 1/√c.

    [`matrix_rules.py`](../../src/oracle/matrix_rules.py) tests each difference by running the library for 300 steps. `MatrixRunsTest` holds the solution to recorded runs of PyTorch and Keras.
