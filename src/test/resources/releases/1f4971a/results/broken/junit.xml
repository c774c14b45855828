<?xml version="1.0" encoding="UTF-8"?><testsuites><testsuite name="rss" tests="6" failures="3">
<testcase name="rss: predict weights each feature by its parameter" classname="rss" file="exercises/descent/losses/Rss.java"></testcase>
<testcase name="rss: a residual is the prediction minus the target" classname="rss" file="exercises/descent/losses/Rss.java"></testcase>
<testcase name="rss: the rss adds up the squared residuals" classname="rss" file="exercises/descent/losses/Rss.java"><failure message="failed">Failed check: the rss adds up the squared residuals.
The RSS for θ = [2, 1], X = [[3, 4], [1, 0], [0, 2]], y = [7, 3, 4]
  expected 14
  yours    0

You add up the residuals as they are, so errors of opposite sign cancel. Each is squared first.</failure></testcase>
<testcase name="rss: all three agree with PyTorch on other data" classname="rss" file="exercises/descent/losses/Rss.java"><failure message="failed">The RSS for θ = [2, 1], X = [[3, 4], [1, 0], [0, 2]], y = [7, 3, 4]
  expected 14
  yours    0</failure></testcase>
<testcase name="rss: the rss equals its expansion" classname="rss" file="exercises/descent/losses/Rss.java"><failure message="failed">The RSS, against yᵀy − 2θᵀXᵀy + θᵀXᵀXθ
  expected 0.0625
  yours    -0.25
Smallest input found (seed 5):
  fit: θ = [0.5], X = [[0.5]], y = [0.5]</failure></testcase>
<testcase name="rss: the residuals are a new array that leads from targets to predictions" classname="rss" file="exercises/descent/losses/Rss.java"></testcase></testsuite><testsuite name="sgd" tests="14" failures="14">
<testcase name="sgd: takes the three steps of a small example" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: follows the rule with several parameters and other settings" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: follows the rule when the rate changes" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: follows the rule on zero tiny and huge gradients" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: follows the rule when the gradient depends on all of theta" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: follows the rule for 300 steps" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: a step depends on this gradient and rate alone" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: any rate below 2 over L lowers the loss at every step" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: any rate above 2 over L overshoots further at every step" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: stays at rest until there is a gradient" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: two optimizers share nothing" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: each parameter moves as it would alone" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: a small first step lowers a convex loss" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase>
<testcase name="sgd: converges to the closed form when tamed" classname="sgd" file="exercises/descent/optimizers/Sgd.java"><failure message="compile-error">Sgd.java:24: ';' expected
    double[] g = objective.gradient(theta)
                                          ^</failure></testcase></testsuite><testsuite name="adam" tests="14" failures="14">
<testcase name="adam: takes the three steps of a small example" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: follows the rule with several parameters and other settings" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: follows the rule when the rate changes" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: follows the rule on zero tiny and huge gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: follows the rule when the gradient depends on all of theta" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: follows the rule for 300 steps" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: on a constant slope every step is the same whatever the betas" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: corrected m is a weighted mean of the gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: corrected v is a weighted mean of their squares" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: stays at rest until there is a gradient" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: two optimizers share nothing" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: each parameter moves as it would alone" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: a small first step lowers a convex loss" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase>
<testcase name="adam: converges to the closed form when tamed" classname="adam" file="exercises/descent/optimizers/Adam.java"><failure message="missing">There is no file exercises/descent/optimizers/Adam.java.</failure></testcase></testsuite></testsuites>
