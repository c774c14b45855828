format: 1
title: Test a theorem
class: DescentSuite
subject: SteepestCoordinate
order: 4
points: 10
hints:
  - >-
    Make a Bowl from the curvatures, note its value, take one step at η = 1/L, and assert that the
    value is strictly lower.
  - >-
    A step that is too long overshoots only if η is at its limit, and a step of fixed length only if
    θ is near the minimum. Generate starts on both sides, near and far.
  - >-
    Start with just one parameter away from 0. Then the loss can fall only if that one moves. Do it
    for every parameter, in more than two dimensions.
