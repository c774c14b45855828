<?xml version="1.0" encoding="UTF-8"?><testsuites><testsuite name="adam" tests="14" failures="0">
<testcase name="adam: takes the three steps of a small example" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: follows the rule with several parameters and other settings" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: follows the rule when the rate changes" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: follows the rule on zero tiny and huge gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: follows the rule when the gradient depends on all of theta" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: follows the rule for 300 steps" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: on a constant slope every step is the same whatever the betas" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: corrected m is a weighted mean of the gradients" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: corrected v is a weighted mean of their squares" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: stays at rest until there is a gradient" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: two optimizers share nothing" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: each parameter moves as it would alone" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: a small first step lowers a convex loss" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase>
<testcase name="adam: converges to the closed form when tamed" classname="adam" file="exercises/descent/optimizers/Adam.java"></testcase></testsuite><testsuite name="my-loss" tests="3" failures="0">
<testcase name="my-loss: the value is right on a small example" classname="my-loss" file="exercises/descent/extra/MyLoss.java"></testcase>
<testcase name="my-loss: the gradient is right on a small example" classname="my-loss" file="exercises/descent/extra/MyLoss.java"></testcase>
<testcase name="my-loss: the gradient is the slope of the value" classname="my-loss" file="exercises/descent/extra/MyLoss.java"></testcase></testsuite><testsuite name="my-rule" tests="10" failures="0">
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
