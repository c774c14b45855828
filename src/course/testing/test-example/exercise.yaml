format: 1
title: Test by example
class: ExampleSuite
subject: MomentumByRule
order: 1
points: 10
hints:
  - >-
    In the first step v is 0, so γ makes no difference. Keep one optimizer, and check θ after each
    of several steps.
  - >-
    A convenient number can hide a mistake. With γ = 0.5, what is 1 − γ? And which γ would a
    careless author write in?
  - >-
    An old gradient first shows its second decay in step 3. Where η sits in the rule shows only if η
    changes between steps.
