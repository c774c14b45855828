format: 1
title: Conjugate gradients
class: ConjugateGradient
order: 3
points: 10
hints:
  - "Keep three arrays: θ, r and d. r and d start as separate copies of b."
  - >-
    Call timesA once in a step, and keep its result. α and the update of r both need it.
  - β needs r·r from before the update and from after it. Save the old one first.
source: >-
  M. R. Hestenes and E. Stiefel, Methods of Conjugate Gradients for Solving Linear Systems, 1952.
  The form is SciPy's.
scene:
  view: twoSteps
  says: >-
    Your second step lands on the minimum, at a loss of {loss}. Twenty steps of descent at its
    best rate leave {other}.
  holds: loss < 1e-20
page:
  math:
    - '\alpha &= \frac{r^\top r}{d^\top A d}'
    - '\theta &\leftarrow \theta + \alpha d'
    - 'r_{new} &= r - \alpha A d'
    - 'd &\leftarrow r_{new} + \frac{r_{new}^\top r_{new}}{r^\top r} d'
  symbols: A is symmetric and curves upwards in every direction. At first θ = 0, and r = d = b.
  libraries: The golden values are the iterates of SciPy's `cg`.
