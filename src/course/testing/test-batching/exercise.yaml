format: 1
title: Test every size
class: BatchingSuite
subject: Passes
order: 7
points: 10
hints:
  - >-
    Count down the rows that are left. Each batch must have min(batchSize, left) of them, and the
    pass is over when none is left.
  - >-
    Collect a pass's rows in a list, not a set, which would hide a repeat. Compare it with 0 to rows
    − 1, in any order.
  - >-
    What a version does at the end of one pass shows only in the next. Check more than one, with the
    same Batching.
