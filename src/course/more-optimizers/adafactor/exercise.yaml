format: 1
title: Adafactor
class: Adafactor
order: 4
points: 15
hints:
  - >-
    Index k of θ is in row k / columns and column k % columns. A row has `columns` entries, so its
    mean divides by that.
  - >-
    A step needs three passes. All of R and C must be new before any U, and all of U must be known
    before θ moves.
  - >-
    Shrink R and C by 1 − w, and then let each entry add its share of wG² to its row and its column.
    Keep U in an array. Take rms(U) and rms(θ) once, before the last loop.
source: >-
  N. Shazeer and M. Stern, Adafactor: Adaptive Learning Rates with Sublinear Memory Cost, 2018,
  https://arxiv.org/abs/1804.04235. The form is PyTorch's.
scene:
  view: unevenLayer
  says: >-
    You keep 12 mean squares for 36 weights, and their mean squared error ends at {loss}. Plain
    descent's, near its largest safe rate, ends at {other}.
  holds: loss < other / 10
page:
  math:
    - 't &\leftarrow t + 1, \quad w = t^{-\tau}'
    - 'R_i &\leftarrow (1 - w) R_i + w \, \mathrm{mean}_j \, G_{ij}^2'
    - 'C_j &\leftarrow (1 - w) C_j + w \, \mathrm{mean}_i \, G_{ij}^2'
    - 'V_{ij} &= \frac{R_i C_j}{\max(\mathrm{mean} \, R, \epsilon_1)}'
    - 'U_{ij} &= \frac{G_{ij}}{\max(\sqrt{V_{ij}}, \epsilon_1)}'
    - '\alpha &= \max(\epsilon_2, \mathrm{rms} \, \theta) \, \min(\eta, 1 / \sqrt{t})'
    - '\theta &\leftarrow \theta - \frac{\alpha U}{\max(1, \mathrm{rms} \, U / d)}'
  symbols: >-
    θ is a matrix, and G is its gradient. rms is the root of the mean square of all the entries.
    t, R and C start at 0. τ is `decay`, and d is `limit`.
  libraries: |-
    This is PyTorch's `Adafactor` on a matrix, and the golden values come from it. All three libraries default to τ = 0.8, ε₂ = 0.001, d = 1 and no weight decay.

    | library | how it differs | default η | default ε₁ |
    |---|---|---|---|
    | PyTorch 2.13, `Adafactor` | `beta2_decay` is −τ. | 0.01 | 2⁻⁵² in float64 |
    | Keras 3.15, `Adafactor` | `beta_2_decay` is −τ. It adds ε₁ to G², in place of both floors. It caps η at 1/√t even with `relative_step=False`. | 0.001 | 1e-30 |
    | optax 0.2.8, `adafactor` | It adds ε₁ to G², as Keras does. It never caps η. Unless both sides have 128 entries or more, V is a full running mean of G². | none, which acts as 1 | 1e-30 |

    Where ε₁ is too small to matter, Keras follows this rule at the same η. So does optax, with `min_dim_size_to_factor=1` and min(η, 1/√t) as its schedule.

    [`matrix_rules.py`](../../src/oracle/matrix_rules.py) tests each difference by running the library for 300 steps. `MatrixRunsTest` holds the solution to a recorded run of each.
