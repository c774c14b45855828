format: 1
title: Capped steps with decay
class: Capped
lesson: Divide by the largest recent gradient, and let θ shrink a little.
settings:
  - {name: beta, usual: 0.99, range: "[0, 1)"}
  - {name: floor, usual: 1e-7, range: "(0, inf)"}
  - {name: weightDecay, symbol: lambda, usual: 0.01, range: "[0, inf)"}
rule: |
  t <- t + 1
  u <- max(beta*u, abs(g))
  d = if t > 20 then g / max(u, floor) else sign(g)
  theta <- theta - eta*(d + weightDecay*theta)
