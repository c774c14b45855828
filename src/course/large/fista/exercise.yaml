format: 1
title: "FISTA: the accelerated lasso"
class: Fista
order: 2
points: 10
hints:
  - >-
    proximalStep is a gradient step on all the parameters, and then a soft threshold on all but
    the last.
  - >-
    fit keeps two points: θ, and the look-ahead point u from which the next step is taken.
  - >-
    Work out the new t before you move u, as the share needs both. In the first step t − 1 is 0,
    so u is just the new θ.
source: >-
  A. Beck and M. Teboulle, A Fast Iterative Shrinkage-Thresholding Algorithm for Linear Inverse
  Problems, 2009. The golden steps are mpmath's, and the fit is scikit-learn's Lasso.
scene:
  view: accelerated
  says: >-
    After 200 steps your loss is {loss} above the minimum. Proximal steps alone are {other} above.
  holds: loss < other / 20
page:
  math:
    - '\theta_{new} &= S\left(u - \frac{\eta}{N} X^\top (X u - y), \ \eta \alpha\right)'
    - 't_{new} &= \frac{1 + \sqrt{1 + 4 t^2}}{2}'
    - 'u &\leftarrow \theta_{new} + \frac{t - 1}{t_{new}} (\theta_{new} - \theta)'
  symbols: >-
    S(z, c) moves each entry of z towards 0 by c, and stops there. It leaves the intercept alone. At
    first u = θ and t = 1.
  libraries: >-
    scikit-learn's `Lasso` minimises the same loss by coordinate descent, and the checks hold the
    two to the same answer.
