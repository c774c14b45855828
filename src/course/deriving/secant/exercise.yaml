format: 1
title: The secant equation
class: Secant
order: 2
points: 15
hints:
  - >-
    Work out Cs. It is u times a single number. The secant equation also says what Cs must be, and
    that tells you which way u points.
  - >-
    The length of u is free, as c can make up for it. Choose the simplest, and solve for c. When is
    there no solution? The lesson's limit is about that same number.
  - >-
    For hessian, try a few updates in a row, and test the earlier steps' equations after each. An update
    may be skipped: from which first B can that never lose anything?
derive: true
source: >-
  W. C. Davidon, Variable Metric Method for Minimization, 1959. The form is that of J. Nocedal and
  S. J. Wright, Numerical Optimization, 2006, pages 144 to 146.
scene:
  view: learned
  says: >-
    Your updates start from B = 0, on a bowl with 6 parameters. After 5 steps B is still {before}
    away from the Hessian, and after 6 it is {after} away.
  holds: after < before / 1e6
