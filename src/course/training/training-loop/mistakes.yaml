- id: one-step-short
  edit: {"step <= stopping": "step < stopping"}
  says: You take one step fewer than maxSteps. Counting from 1, the last step is maxSteps itself.
- id: schedule-from-zero
  edit: {"rate(step,": "rate(step - 1,"}
  says: You tell the schedule that the first step is step 0. Steps count from 1, or η/t would divide by zero.
- id: stop-step-uncounted
  edit: {"DIVERGED, step)": "DIVERGED, step - 1)", "CONVERGED, step)": "CONVERGED, step - 1)"}
  says: When you stop early, you report one step too few. The step that ends the run counts.
- id: nan-unnoticed
  edit: {"Double.isNaN(after) ||": ""}
  says: A loss of NaN does not stop your run. Every comparison with NaN is false, so it never exceeds the limit.
- id: limit-ignored
  edit: {"Double.isNaN(after) || after > stopping.lossLimit()": "!Double.isFinite(after)"}
  says: You stop only once the loss is infinite or NaN. A finite loss above the limit has diverged too.
- id: limit-inclusive
  edit: {"after > stopping": "after >= stopping"}
  says: You call a loss that equals the limit diverged. It has to be above it.
- id: rise-converges
  edit: {"Math.abs(after - before)": "before - after"}
  says: Any rise in the loss counts as convergence for you. It is the size of the change that must be small.
- id: fall-converges
  edit: {"Math.abs(after - before)": "after - before"}
  says: Any fall in the loss counts as convergence for you. It is the size of the change that must be small.
- id: tolerance-inclusive
  edit: {"< stopping.tolerance()": "<= stopping.tolerance()"}
  says: A change that equals the tolerance stops your run, so a tolerance of 0 no longer means never.
- id: tolerance-on-loss
  edit: {"Math.abs(after - before)": "after"}
  says: You compare the loss itself with the tolerance. On noisy data it never gets near zero; it is the change that should be small.
- id: stale-loss
  edit: {"before = after;": ""}
  says: You keep comparing with the loss from before the first step, and the schedule is told that one too.
- id: batch-ignored
  edit: {"loss.on(batch)": "loss.on(data)"}
  says: Your optimizer steps on all the rows. It should see only the batch.
- id: batch-loss-judged
  edit: {"after = loss.value(theta, data)": "after = loss.value(theta, batch)"}
  says: You measure the loss on the batch, which jumps about with the rows drawn. J is the loss on all of them.
- id: batch-drawn-once
  edit: {"Dataset batch = data.select(batching.next(random));": "", "double before =": "Dataset batch = data.select(batching.next(random)); double before ="}
  says: Every step of yours learns from the first batch. Each should draw its own.
- id: convergence-tested-first
  edit: {"after > stopping.lossLimit()": "after > stopping.lossLimit() && Math.abs(after - before) >= stopping.tolerance()"}
  says: A loss that creeps past the limit counts as converged for you. Divergence is tested first.
- id: tolerance-per-parameter
  edit: {"< stopping.tolerance()": "< stopping.tolerance() * theta.length"}
  says: You stop too soon when there are several parameters. The change in J is held to the tolerance as it is given.
- id: limit-per-row
  edit: {"after > stopping": "after / batch.rows() > stopping"}
  says: You divide J by the batch's size before you hold it to the limit. J is a mean already.
