format: 1
title: Test against an oracle
class: ClosedFormSuite
subject: SteepestFit
order: 5
points: 10
hints:
  - >-
    Generate X and y as in test-gradient, and filter X. Compare arrays with
    assertThat(a).containsExactly(b, within(…)).
  - >-
    If some θ fits the rows exactly, no weighting of them changes the answer. Use more rows than
    columns, with targets that are drawn on their own.
  - >-
    With one column, the first step lands on the answer. Use two or three, and a tolerance ten times
    the promise at most.
