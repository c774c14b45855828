<?xml version="1.0" encoding="UTF-8"?><testsuites><testsuite name="adam" tests="14" failures="9">
<testcase name="adam: takes the three steps of a small example" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">Failed check: takes the three steps of a small example.
θ[0] departs at step 1. It started at 1, with β₁ = 0.5, β₂ = 0.75, ε = 1e-8.
  step   rate   gradient     expected θ         your θ
     1    0.1          2            0.9           0.95  ←

Adam.java:50   yours     m̂ = m
               the rule  m̂ = m / (1 − β₁ᵗ)
Your steps match Adam without the correction of m: at the usual β₁, the first
one comes out 10 times too short.
The other lines follow the rule.</failure></testcase>
<testcase name="adam: follows the rule with several parameters and other settings" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 0, with β₁ = 0.37, β₂ = 0.81, ε = 0.3.
  step   rate   gradient     expected θ         your θ
     1    0.1       4.08     -0.0931507     -0.0586849  ←</failure></testcase>
<testcase name="adam: follows the rule when the rate changes" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 0, with β₁ = 0.37, β₂ = 0.81, ε = 0.3.
  step   rate   gradient     expected θ         your θ
     1    0.1      -0.78      0.0722222         0.0455  ←</failure></testcase>
<testcase name="adam: follows the rule on zero tiny and huge gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[1] departs at step 1. It started at 0, with β₁ = 0.9, β₂ = 0.999, ε = 1e-8.
  step   rate   gradient     expected θ         your θ
     1    0.1       1e-9    -0.00909091   -0.000909091  ←</failure></testcase>
<testcase name="adam: follows the rule when the gradient depends on all of theta" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 1, with β₁ = 0.37, β₂ = 0.81, ε = 0.3.
The gradient depends on all of θ, and is shown where each step begins.
  step   rate   gradient     expected θ         your θ
     1    0.1          2       0.913043       0.945217  ←</failure></testcase>
<testcase name="adam: follows the rule for 300 steps" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 0, with β₁ = 0.9, β₂ = 0.999, ε = 1e-8.
  step   rate   gradient     expected θ         your θ
     1   0.01      -0.58           0.01          0.001  ←</failure></testcase>
<testcase name="adam: on a constant slope every step is the same whatever the betas" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">The change in θ[0] at step 1
  expected 0.02
  yours    0.01
Smallest input found (seed 5):
  g: -0.25
  beta1: 0.5
  beta2: 0.5
  eps: 1</failure></testcase>
<testcase name="adam: corrected m is a weighted mean of the gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">The change in θ[0] at step 1
  expected -0.333333
  yours    -0.166667
Smallest input found (seed 5):
  g: [[0.5]]
  beta1: 0.5</failure></testcase>
<testcase name="adam: corrected v is a weighted mean of their squares" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: stays at rest until there is a gradient" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: two optimizers share nothing" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: each parameter moves as it would alone" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: a small first step lowers a convex loss" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">The loss after one step
  at most  1.58861
  yours    1.62436
Smallest input found (seed 5):
  loss: mean log cosh(Xθ − y) from θ = 0, X = [[-1]], y = [-2.36961]</failure></testcase>
<testcase name="adam: converges to the closed form when tamed" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase></testsuite><testsuite name="my-loss" tests="3" failures="3">
<testcase name="my-loss: the value is right on a small example" classname="my-loss" file="exercises/descent/extra/MyLoss.java"><failure message="missing">There is no file exercises/descent/extra/MyLoss.java.</failure></testcase>
<testcase name="my-loss: the gradient is right on a small example" classname="my-loss" file="exercises/descent/extra/MyLoss.java"><failure message="missing">There is no file exercises/descent/extra/MyLoss.java.</failure></testcase>
<testcase name="my-loss: the gradient is the slope of the value" classname="my-loss" file="exercises/descent/extra/MyLoss.java"><failure message="missing">There is no file exercises/descent/extra/MyLoss.java.</failure></testcase></testsuite><testsuite name="my-rule" tests="10" failures="0">
<testcase name="my-rule: takes the three steps of a small example" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: follows the rule with several parameters and the usual settings" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: follows the rule when the rate changes" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: follows the rule on zero tiny and huge gradients" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: follows the rule when the gradient depends on all of theta" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: follows the rule for 300 steps" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: uses every part of the rule" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: follows the rule at the ends of each range" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: two optimizers share nothing" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase>
<testcase name="my-rule: follows the rule whatever the settings" classname="my-rule" file="exercises/descent/extra/MyRule.java"></testcase></testsuite></testsuites>
