format: 1
title: Logistic regression
class: Logistic
order: 2
points: 10
hints:
  - Differentiate one row's loss by z first. z changes with θⱼ just as a residual does.
  - >-
    For a large z, take eᶻ out of the bracket: log(1 + eᶻ) = z + log(1 + e⁻ᶻ). One form is safe
    for each sign of z.
  - >-
    The slope of log(1 + eᶻ) is something that the lesson already has a name for. Written with
    e⁻ᶻ, it survives an infinite power.
derive: true
source: >-
  D. R. Cox, The Regression Analysis of Binary Sequences, 1958
scene:
  view: chances
  says: >-
    The rows were drawn with a chance that passes ½ at x = 1. Descending your loss takes it from
    {first} to {loss}, and finds {middle}.
  holds: abs(middle - 1) < 0.3
