<?xml version="1.0" encoding="UTF-8"?><testsuites><testsuite name="rss" tests="6" failures="0">
<testcase name="rss: predict weights each feature by its parameter" classname="rss" file="exercises/descent/losses/Rss.java"></testcase>
<testcase name="rss: a residual is the prediction minus the target" classname="rss" file="exercises/descent/losses/Rss.java"></testcase>
<testcase name="rss: the rss adds up the squared residuals" classname="rss" file="exercises/descent/losses/Rss.java"></testcase>
<testcase name="rss: all three agree with PyTorch on other data" classname="rss" file="exercises/descent/losses/Rss.java"></testcase>
<testcase name="rss: the rss equals its expansion" classname="rss" file="exercises/descent/losses/Rss.java"></testcase>
<testcase name="rss: the residuals are a new array that leads from targets to predictions" classname="rss" file="exercises/descent/losses/Rss.java"></testcase></testsuite><testsuite name="sgd" tests="14" failures="14">
<testcase name="sgd: takes the three steps of a small example" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">Failed check: takes the three steps of a small example.
θ[0] departs at step 1. It started at 1.
  step   rate   gradient     expected θ         your θ
     1    0.1          2            0.8            1.2  ←

Your steps go up the gradient. The gradient points uphill, so a step has to go against it.</failure></testcase>
<testcase name="sgd: follows the rule with several parameters and other settings" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">θ[0] departs at step 1. It started at 0.
  step   rate   gradient     expected θ         your θ
     1    0.1       4.08         -0.408          0.408  ←</failure></testcase>
<testcase name="sgd: follows the rule when the rate changes" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">θ[0] departs at step 1. It started at 0.
  step   rate   gradient     expected θ         your θ
     1    0.1      -0.78          0.078         -0.078  ←</failure></testcase>
<testcase name="sgd: follows the rule on zero tiny and huge gradients" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">θ[1] departs at step 1. It started at 0.
  step   rate   gradient     expected θ         your θ
     1    0.1       1e-9         -1e-10          1e-10  ←</failure></testcase>
<testcase name="sgd: follows the rule when the gradient depends on all of theta" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">θ[0] departs at step 1. It started at 1.
The gradient depends on all of θ, and is shown where each step begins.
  step   rate   gradient     expected θ         your θ
     1    0.1          2            0.8            1.2  ←</failure></testcase>
<testcase name="sgd: follows the rule for 300 steps" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">θ[0] departs at step 1. It started at 0.
  step   rate   gradient     expected θ         your θ
     1   0.01      -0.58         0.0058        -0.0058  ←</failure></testcase>
<testcase name="sgd: a step depends on this gradient and rate alone" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">The change in θ[0] at step 1
  expected -0.5
  yours    0.5
Smallest input found (seed 5):
  g: [[0.5]]
  rate: 1</failure></testcase>
<testcase name="sgd: any rate below 2 over L lowers the loss at every step" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">The loss after step 1
  at most  1.68517
  yours    2.66035
Smallest input found (seed 5):
  loss: mean log cosh(Xθ − y) from θ = 0, X = [[-1]], y = [-2.36961]
  shareOfLimit: 0.5</failure></testcase>
<testcase name="sgd: any rate above 2 over L overshoots further at every step" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">The distance to the minimum after step 1
  expected 2
  yours    4
Smallest input found (seed 5):
  bowl: θ = [-1.22966], X = [[0.10895], [-0.591417], [-1.06694]], y = [2.91034, -2.5118, 2.71533]
  excess: 1</failure></testcase>
<testcase name="sgd: stays at rest until there is a gradient" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">Then θ should move against the gradient -0.25.
Smallest input found (seed 5):
  slope: -0.25
  rate: 1</failure></testcase>
<testcase name="sgd: two optimizers share nothing" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">On the gradient 0.5, the first step should move θ the other way, but moved it by 0.05.
Smallest input found (seed 5):
  gradients: [[0.5]]</failure></testcase>
<testcase name="sgd: each parameter moves as it would alone" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">On the gradient 0.5, the first step should move θ the other way, but moved it by 0.05.
Smallest input found (seed 5):
  gradients: [[0.5]]</failure></testcase>
<testcase name="sgd: a small first step lowers a convex loss" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">The loss after one step
  at most  1.58861
  yours    1.92747
Smallest input found (seed 5):
  loss: mean log cosh(Xθ − y) from θ = 0, X = [[-1]], y = [-2.36961]</failure></testcase>
<testcase name="sgd: converges to the closed form when tamed" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="failed">θ after 800 steps, against (XᵀX)⁻¹Xᵀy
  expected [-0.729656]
  yours    [-1.68648e+77]
Smallest input found (seed 5):
  bowl: θ = [-1.22966], X = [[0.10895], [-0.591417], [-1.06694]], y = [2.91034, -2.5118, 2.71533]</failure></testcase></testsuite><testsuite name="adam" tests="14" failures="8">
<testcase name="adam: takes the three steps of a small example" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">Failed check: takes the three steps of a small example.
θ[0] departs at step 1. It started at 1, with β₁ = 0.5, β₂ = 0.75, ε = 1e-8.
  step   rate   gradient     expected θ         your θ
     1    0.1          2            0.9            0.8  ←

Your steps match Adam without the correction of v: at the usual β₂, the first ones come out about 30 times too long.</failure></testcase>
<testcase name="adam: follows the rule with several parameters and other settings" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 0, with β₁ = 0.37, β₂ = 0.81, ε = 0.3.
  step   rate   gradient     expected θ         your θ
     1    0.1       4.08     -0.0931507      -0.196302  ←</failure></testcase>
<testcase name="adam: follows the rule when the rate changes" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 0, with β₁ = 0.37, β₂ = 0.81, ε = 0.3.
  step   rate   gradient     expected θ         your θ
     1    0.1      -0.78      0.0722222       0.121876  ←</failure></testcase>
<testcase name="adam: follows the rule on zero tiny and huge gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[1] departs at step 1. It started at 0, with β₁ = 0.9, β₂ = 0.999, ε = 1e-8.
  step   rate   gradient     expected θ         your θ
     1    0.1       1e-9    -0.00909091    -0.00996848  ←</failure></testcase>
<testcase name="adam: follows the rule when the gradient depends on all of theta" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 1, with β₁ = 0.37, β₂ = 0.81, ε = 0.3.
The gradient depends on all of θ, and is shown where each step begins.
  step   rate   gradient     expected θ         your θ
     1    0.1          2       0.913043       0.829319  ←</failure></testcase>
<testcase name="adam: follows the rule for 300 steps" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">θ[0] departs at step 1. It started at 0, with β₁ = 0.9, β₂ = 0.999, ε = 1e-8.
  step   rate   gradient     expected θ         your θ
     1   0.01      -0.58           0.01       0.316228  ←</failure></testcase>
<testcase name="adam: on a constant slope every step is the same whatever the betas" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">The change in θ[0] at step 1
  expected 0.02
  yours    0.0212445
Smallest input found (seed 5):
  g: -0.25
  beta1: 0.5
  beta2: 0.5
  eps: 1</failure></testcase>
<testcase name="adam: corrected m is a weighted mean of the gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: corrected v is a weighted mean of their squares" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="failed">The change in θ[0] at step 1
  expected -0.333333
  yours    -0.369398
Smallest input found (seed 5):
  g: [[0.5]]
  beta2: 0.5</failure></testcase>
<testcase name="adam: stays at rest until there is a gradient" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: two optimizers share nothing" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: each parameter moves as it would alone" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: a small first step lowers a convex loss" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: converges to the closed form when tamed" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase></testsuite></testsuites>
