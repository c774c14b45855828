# This file is the whole exercise: the stub, the checks and the trace follow from the rule.
format: 1
title: Steps of one size
class: {{name}}
points: 10
lesson: |
  Keep a running mean of the gradient, and use only its sign. Every parameter then moves by the same amount, however steep its slope is.
# The constructor takes (int dimension), and then these in order. A bound may be inf.
settings:
  - {name: beta, usual: 0.9, range: "[0, 1)"}
# theta, g and eta are given. <- stores state, which starts at 0, and = names a value for this step.
# For another start, add a line such as: m starts at g
# There are + - * / ^, sqrt, abs, sign, exp, log, max, min, and: if x > 0 then a else b
rule: |
  m <- beta*m + (1 - beta)*g
  theta <- theta - eta*sign(m)
hints:
  - Ask for the gradient once, before any parameter moves.
  - Each parameter has its own m, which has to last until the next step.
  - Java calls the sign Math.signum.
