format: 1
title: Rprop
class: Rprop
order: 1
points: 10
hints:
  - >-
    The constructor is not told η, so fill stepSize in the first call of step. started is there to
    tell that call from the rest.
  - >-
    Work out a once, before you change p. It has three cases, and in the first step it is 0, which
    is neither an agreement nor a flip.
  - >-
    Keep s within its bounds in all three cases. Then store p, and step by the sign of the new p,
    not of g. Math.signum gives 0 for 0.
rate: 0.01
settings:
  - {name: etaminus, usual: 0.5, range: "(0, 1)"}
  - {name: etaplus, usual: 1.2, range: "(1, inf)"}
  - {name: minStep, usual: 1e-6, range: "[0, inf)"}
  - {name: maxStep, usual: 50, range: "(0, inf)"}
rule: |
  s starts at η
  a = g·p
  k = if a > 0 then etaplus else if a < 0 then etaminus else 1
  s ← min(max(k·s, minStep), maxStep)
  p ← if a < 0 then 0 else g
  θ ← θ − s·sign(p)
source: >-
  M. Riedmiller and H. Braun, A Direct Adaptive Method for Faster Backpropagation Learning: The
  RPROP Algorithm, 1993. The form is PyTorch's.
scene:
  view: condition=1000&rprop.rate=0.01&with=sgd&steps=80
  says: >-
    Each parameter finds its own step size. After {steps} steps your loss is {loss}, and plain
    descent's at its best rate is {other}.
  holds: loss < other / 1000
try:
  - ask: "Start with a rate a hundred times too small, 0.0001. After 120 steps, the loss is:"
    choices: [Hardly lower, Near 0]
    right: Near 0
    view: rprop.rate=0.0001&steps=120
    says: The steps grow by a fifth each time, so the loss still falls from {first} to {loss}.
    holds: loss < first / 1e6
  - ask: "Add noise, which flips signs at random. After 300 steps, a step is:"
    choices: [Longer than the first, Far shorter]
    right: Far shorter
    view: noise=10&rprop.rate=0.1&steps=300
    says: >-
      A flip halves s, and an agreement adds only a fifth. The last step is {lastMove}, with the
      loss still at {loss}.
    holds: max(lastMove / move, 1e-5 / loss) < 0.01
page:
  note: >-
    η is only the first size of a step, so a schedule has no effect. optax moves by the step that
    it worked out the time before, so its first move is 0. Keras 3.15 has no Rprop.
  forms:
    at once: as above
    a step late:
      - s starts at η
      - a = g·p
      - s ← if a == 0 then s else min(max((if a > 0 then etaplus else etaminus)·s, minStep), maxStep)
      - d = if a < 0 then 0 else p
      - p ← if a < 0 then 0 else s·sign(g)
      - θ ← θ − d
  rows:
    PyTorch: [at once, "η = 0.01, etaminus = 0.5, etaplus = 1.2, minStep = 1e-6, maxStep = 50", maximize]
    optax: [a step late, "η = ?, etaminus = 0.5, etaplus = 1.2, minStep = 1e-6, maxStep = 50"]
