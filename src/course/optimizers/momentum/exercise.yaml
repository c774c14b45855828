format: 1
title: Momentum
class: Momentum
order: 2
points: 10
hints:
  - The velocity array lives on from one step to the next. Update it; do not replace it with zeros.
  - >-
    For each parameter, update the velocity first, and then move by the new velocity. The rate
    multiplies the gradient only.
  - >-
    Update this parameter's velocity first, and then move by the new one. The rate is already inside
    it, so it must not appear a second time.
rate: 0.01
settings:
  - {name: gamma, usual: 0.9, range: "[0, 1)"}
rule: |
  v ← γv + ηg
  θ ← θ − v
source: B. T. Polyak, Some Methods of Speeding Up the Convergence of Iteration Methods, 1964
scene:
  view: momentum.rate=0.075&momentum.gamma=0.5&with=sgd&sgd.rate=0.075&steps=30
  says: >-
    The bounces cancel and the push along the floor adds up: after {steps} steps your loss is
    {loss}, and plain descent's is {other}.
  holds: loss < other / 100
try:
  - ask: "γ = 0.5 beats plain descent in the valley. With γ = 0.99, the loss after 60 steps is:"
    choices: [Lower still, Higher than plain descent's]
    right: Higher than plain descent's
    view: momentum.rate=0.05&momentum.gamma=0.99&with=sgd&sgd.rate=0.05
    says: With so little friction θ swings to and fro, and ends at {loss} against {other}.
    holds: loss > 10*other
  - ask: Plain descent flies off at η = 0.1, as that is above 2/L. And momentum, with γ = 0.5?
    choices: [It flies off sooner, It converges]
    right: It converges
    view: momentum.rate=0.1&momentum.gamma=0.5&with=sgd&sgd.rate=0.1
    says: Its limit is 2(1 + γ)/L, which is 0.12. The loss ends at {loss}.
    holds: loss < 1e-6
  - ask: Both start almost on the ridge of a saddle, at the same rate. Which leaves it first?
    choices: [Plain descent, Momentum]
    right: Momentum
    view: problem=saddle&momentum.rate=0.05&with=sgd&sgd.rate=0.05&steps=100
    says: The faint sideways push adds up. After {steps} steps its loss is {loss}, against {other}.
    holds: loss < other / 10
page:
  note: >-
    The two forms agree only while η is constant. Sutskever's is `momentum` with the sign of v
    turned round. PyTorch, optax, Tribuo, Keras and DJL have no momentum unless it is asked for.
  forms:
    rate outside: [b ← μb + g, θ ← θ − ηb]
    Sutskever's: [v ← μv − ηg, θ ← θ + v]
  rows:
    PyTorch: [rate outside, η = 0.001, maximize, weight_decay, dampening, nesterov]
    optax: [rate outside, "η = ?", nesterov]
    Tribuo: [rate outside, "η = ?"]
    Keras: [Sutskever's, η = 0.01, decoupled_weight_decay, nesterov]
    scikit-learn: [Sutskever's, "η = 0.001, μ = 0.9"]
    DJL: [Sutskever's, "η = ?"]
