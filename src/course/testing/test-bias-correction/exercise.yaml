format: 1
title: Test the bias correction
class: BiasCorrectionSuite
subject: AdamByRule
order: 6
points: 10
hints:
  - >-
    Make one Adam, and step it several times on a Slope. After each step, compare how far θ fell
    with the lesson's formula.
  - >-
    A correction that is stuck at its first value is right in step 1. Check later steps too.
  - >-
    Generate the two betas apart: when they are equal, or the usual ones, some mistakes cancel. At g = 0 nothing moves, so that input shows nothing.
