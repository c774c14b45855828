format: 1
title: Schedule-free AdamW
class: ScheduleFree
order: 5
points: 15
hints:
  - >-
    t, r, w and c are single numbers, so work them out before the loop. In the first call, copy θ's
    entries into z.
  - >-
    The order matters. x comes from the old θ and the old z, so work it out before z moves. It is a
    local variable.
  - >-
    The decay uses θ, but is taken off z. The last line replaces θ, and is no step from it. w is 0
    only while every rate so far has been 0.
rate: 0.0025
settings:
  - {name: beta1, usual: 0.9, range: "(0, 1)"}
  - {name: beta2, usual: 0.999, range: "[0, 1)"}
  - {name: epsilon, usual: 1e-8, range: "(0, inf)"}
  - {name: weightDecay, symbol: λ, usual: 0, range: "[0, inf)"}
rule: |
  z starts at θ
  t ← t + 1
  r ← max(r, η)
  w ← w + r²
  c = if w > 0 then r² / w else 0
  x = (θ − (1 − β₁)z) / β₁
  v ← β₂v + (1 − β₂)g²
  z ← z − η(g / (√(v / (1 − β₂ᵗ)) + ε) + λθ)
  θ ← β₁((1 − c)x + c·z) + (1 − β₁)z
source: >-
  A. Defazio and others, The Road Less Scheduled, 2024, https://arxiv.org/abs/2405.15682.
  The form is optax's.
scene:
  view: schedule-free.rate=0.5&schedule-free.beta2=0.9&with=rmsprop&rmsprop.rate=0.5&steps=200
  says: >-
    z follows much the same rule as RMSProp, which circles at a loss of {other}. Your rate never
    falls either, and yet your loss is {loss}.
  holds: loss < other / 5
try:
  - ask: "With β₁ = 0.01, θ is almost z. On noisy gradients, θ then:"
    choices: [Settles as before, Keeps jumping]
    right: Keeps jumping
    view: noise=3&schedule-free.rate=0.5&schedule-free.beta1=0.01&steps=400
    says: It is the mean that is calm, and not z. Of {steps} steps, {rises} raise the loss.
    holds: rises > steps / 3
  - ask: At the same small rate, and with no noise, which has gone further after 60 steps?
    choices: [Adam, Schedule-free]
    right: Adam
    view: schedule-free.rate=0.03&with=adam&adam.rate=0.03&steps=60
    says: "A mean lags behind, so it wants a larger rate: your loss is {loss}, against {other}."
    holds: other < loss / 2
page:
  note: >-
    Given a schedule, optax weighs each z by the rate of the step after it. Keras's row is as it
    runs on its PyTorch backend, where x comes from the new z, so that β₁ cancels. Its source
    asks for the old z. PyTorch 2.13 has no schedule-free optimizer.
  forms:
    weighted by the rate: as above
    equal weights:
      - z starts at θ
      - t ← t + 1
      - v ← β₂v + (1 − β₂)g²
      - z ← z − ηg / (√(v / (1 − β₂ᵗ)) + ε)
      - x = (θ − ηλθ − (1 − β₁)z) / β₁
      - θ ← β₁(x + (z − x) / t) + (1 − β₁)z
  rows:
    optax: [weighted by the rate, "η = 0.0025, β₁ = 0.9, β₂ = 0.999, ε = 1e-8, λ = 0"]
    Keras: [equal weights, "η = 0.0025, β₁ = 0.9, β₂ = 0.999, ε = 1e-8, λ = 0"]
