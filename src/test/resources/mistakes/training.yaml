- id: one-step-short
  in: [training-loop]
  edit: {"step <= stopping": "step < stopping"}
  says: You take one step fewer than maxSteps. Counting from 1, the last step is maxSteps itself.
- id: schedule-from-zero
  in: [training-loop]
  edit: {"rate(step,": "rate(step - 1,"}
  says: You tell the schedule that the first step is step 0. Steps count from 1, or η/t would divide by zero.
- id: stop-step-uncounted
  in: [training-loop]
  edit: {"DIVERGED, step)": "DIVERGED, step - 1)", "CONVERGED, step)": "CONVERGED, step - 1)"}
  says: When you stop early, you report one step too few. The step that ends the run counts.
- id: nan-unnoticed
  in: [training-loop]
  edit: {"Double.isNaN(after) ||": ""}
  says: A loss of NaN does not stop your run. Every comparison with NaN is false, so it never exceeds the limit.
- id: limit-ignored
  in: [training-loop]
  edit: {"Double.isNaN(after) || after > stopping.lossLimit()": "!Double.isFinite(after)"}
  says: You stop only once the loss is infinite or NaN. A finite loss above the limit has diverged too.
- id: limit-inclusive
  in: [training-loop]
  edit: {"after > stopping": "after >= stopping"}
  says: You call a loss that equals the limit diverged. It has to be above it.
- id: rise-converges
  in: [training-loop]
  edit: {"Math.abs(after - before)": "before - after"}
  says: Any rise in the loss counts as convergence for you. It is the size of the change that must be small.
- id: fall-converges
  in: [training-loop]
  edit: {"Math.abs(after - before)": "after - before"}
  says: Any fall in the loss counts as convergence for you. It is the size of the change that must be small.
- id: tolerance-inclusive
  in: [training-loop]
  edit: {"< stopping.tolerance()": "<= stopping.tolerance()"}
  says: A change that equals the tolerance stops your run, so a tolerance of 0 no longer means never.
- id: tolerance-on-loss
  in: [training-loop]
  edit: {"Math.abs(after - before)": "after"}
  says: You compare the loss itself with the tolerance. On noisy data it never gets near zero; it is the change that should be small.
- id: stale-loss
  in: [training-loop]
  edit: {"before = after;": ""}
  says: You keep comparing with the loss from before the first step, and the schedule is told that one too.
- id: batch-ignored
  in: [training-loop]
  edit: {"loss.on(batch)": "loss.on(data)"}
  says: Your optimizer steps on all the rows. It should see only the batch.
- id: batch-loss-judged
  in: [training-loop]
  edit: {"after = loss.value(theta, data)": "after = loss.value(theta, batch)"}
  says: You measure the loss on the batch, which jumps about with the rows drawn. J is the loss on all of them.
- id: batch-drawn-once
  in: [training-loop]
  edit: {"Dataset batch = data.select(batching.next(random));": "", "double before =": "Dataset batch = data.select(batching.next(random)); double before ="}
  says: Every step of yours learns from the first batch. Each should draw its own.
- id: convergence-tested-first
  in: [training-loop]
  edit: {"after > stopping.lossLimit()": "after > stopping.lossLimit() && Math.abs(after - before) >= stopping.tolerance()"}
  says: A loss that creeps past the limit counts as converged for you. Divergence is tested first.

- id: integer-division
  in: [decay]
  edit: {"firstRate / step": "firstRate * (1 / step)"}
  says: Your inverse rate is zero from step 2 on. Dividing one int by another throws the fraction away.
- id: integer-half
  in: [decay]
  edit: {"Math.sqrt(step)": "Math.pow(step, 1 / 2)"}
  says: Your inverse root never decays. If you wrote the power as 1/2, Java divides those ints to 0.
- id: t-from-zero
  in: [decay]
  edit: {"sqrt(step)": "sqrt(step + 1)", "/ step": "/ (step + 1)"}
  says: Your rates are one step ahead, as if the steps counted from 0. They count from 1, so the first rate is η itself.
- id: t-minus-one
  in: [decay]
  edit: {"sqrt(step)": "sqrt(step - 1)", "/ step": "/ (step - 1)"}
  says: You subtract 1 from the step, and so divide by zero in the first. Use the step as it is given.
- id: compounded
  in: [decay]
  edit: {"return (step, loss) -> firstRate /": "double[] rate = {firstRate}; return (step, loss) -> rate[0] /="}
  says: You divide the last step's rate, so the decay compounds and the steps die out. Each rate comes from the first one.
- id: grows
  in: [decay]
  edit: {"firstRate /": "firstRate *"}
  says: Your rates grow with the step. They should be divided by it, or by its root.
- id: root-of-all
  in: [decay]
  edit: {"firstRate / Math.sqrt(step)": "Math.sqrt(firstRate / step)"}
  says: You take the root of the rate as well as of the step.
- id: exchanged
  in: [decay]
  edit: {"/ step": "/ Math.pow(step, 0.5)", "Math.sqrt(step)": "step"}
  says: Your two schedules have changed places.

- id: first-step-adjusted
  in: [bold-driver]
  edit: {"step > 1": "true"}
  says: You adjust the rate in step 1, against a previous loss of 0 that never was. The first step uses the rate as given.
- id: first-step-grows
  in: [bold-driver]
  edit: {"step > 1": "true", "double previousLoss;": "double previousLoss = Double.MAX_VALUE;"}
  says: You raise the rate already in step 1. There is nothing to compare with yet, so it is used as given.
- id: reversed
  in: [bold-driver]
  edit: {"loss > previousLoss": "loss < previousLoss"}
  says: You brake when the loss falls and speed up when it rises. It is the other way round.
- id: tie-halves
  in: [bold-driver]
  edit: {"loss > previousLoss": "loss >= previousLoss"}
  says: You halve the rate when the loss stays the same. Only a rise calls for that.
- id: against-best
  in: [bold-driver]
  edit: {"previousLoss = loss;": "previousLoss = step == 1 ? loss : Math.min(loss, previousLoss);"}
  says: You compare with the best loss so far, so you keep braking while you recover. Compare with the previous one.
- id: against-first
  in: [bold-driver]
  edit: {"previousLoss = loss;": "if (step == 1) previousLoss = loss;"}
  says: You compare every loss with the first. The remembered loss has to move on at each step.
- id: remembered-too-soon
  in: [bold-driver]
  edit: {"if (step > 1)": "previousLoss = loss; if (step > 1)"}
  says: Your rate never comes down, as happens when a loss is remembered before the comparison and so is compared with itself.
- id: not-compounded
  in: [bold-driver]
  edit: {"rate *= loss > previousLoss ? 0.5 : 1.1;": "double now = rate * (loss > previousLoss ? 0.5 : 1.1); previousLoss = loss; return now;"}
  says: Each of your rates is one change away from the first. The changes should build on one another.
- id: both-applied
  in: [bold-driver]
  edit: {"? 0.5": "? 0.55"}
  says: After a rise you both halve the rate and raise it by a tenth. It is one or the other.
- id: old-rate-returned
  in: [bold-driver]
  edit: {"if (step > 1)": "double old = rate; if (step > 1)", "return rate;": "return old;"}
  says: Your changes take effect one step late. A step uses the rate that has just been adjusted.

- id: two-lost
  in: [online]
  edit: {"rate * 2 * r": "rate * r"}
  says: Your steps are half as long as they should be. The slope of r² is 2r.
- id: ascent
  in: [online]
  edit: {"theta[j] -=": "theta[j] +="}
  says: Your steps go uphill. With r as the prediction minus the target, the step is subtracted.
- id: t-from-zero
  in: [online]
  edit: {"int t = 1": "int t = 0"}
  says: You tell the schedule that the first row is row 0. Steps count from 1, or η/t would divide by zero.
- id: t-stuck
  in: [online]
  edit: {"rate(t,": "rate(1,"}
  says: You tell the schedule that every row is the first, so the rate never decays.
- id: residual-recomputed
  in: [online]
  edit: {"theta[j] -=": "r = descent.core.Vectors.dot(row.x(), theta) - row.y(); theta[j] -="}
  says: You work r out again after some parameters have moved. One row makes one gradient for all of them.
- id: residual-for-loss
  in: [online]
  edit: {"t, r * r": "t, r"}
  says: You give the schedule the residual. It wants the loss, which is its square.
- id: feature-forgotten
  in: [online]
  edit: {"r * row.x()[j];": "r;"}
  says: All your parameters move alike. Each one's step is weighted by its own feature.
- id: stream-collected
  in: [online]
  edit: {"double[] theta =": "var all = new java.util.ArrayList<Row>(); rows.forEachRemaining(all::add); rows = all.iterator(); double[] theta ="}
  says: You read the whole stream before you learn from it. That gives the right θ, but only while the stream fits in memory.

- id: uphill-always
  in: [annealing]
  edit: {"Math.exp(-rise": "Math.exp(rise"}
  says: You accept every rise. exp(+Δ/T) does that, being above 1; the chance should fall as the rise grows.
- id: uphill-never
  in: [annealing]
  edit: {" || random.nextDouble() < Math.exp(-rise / temperature)": ""}
  says: You never accept a rise, which is plain descent and stays in the first valley.
- id: chance-complemented
  in: [annealing]
  edit: {"nextDouble() <": "nextDouble() >"}
  says: You accept a rise with the chance that you should reject it, so your walk gets wilder as it cools.
- id: temperature-multiplied
  in: [annealing]
  edit: {"rise / temperature": "rise * temperature"}
  says: You multiply the rise by T. Heat should make rises easier, so T divides.
- id: never-cooled
  in: [annealing]
  edit: {"temperature *= cooling;": ""}
  says: Your chance of accepting a rise never falls. T has to cool after every step.
- id: cooled-first
  in: [annealing]
  edit: {"= firstTemperature; for": "= firstTemperature * cooling; for"}
  says: You cool before the first step. That step should have the first temperature.
- id: cooled-on-accept
  in: [annealing]
  edit: {"temperature *= cooling;": "", "theta = candidate;": "theta = candidate; temperature *= cooling;"}
  says: You cool only when a candidate is accepted. T falls after every step.
- id: temperature-kept
  in: [annealing]
  edit: {"private final double firstTemperature;": "private double firstTemperature;", "return best;": "firstTemperature = temperature; return best;"}
  says: A second run starts as cold as the first one ended. Each begins at the first temperature.
- id: last-returned
  in: [annealing]
  edit: {"return best;": "return theta;"}
  says: You return where the walk ended, which may be uphill of the best point. A `best` that is the same array as θ does this too.
- id: best-aliased
  in: [annealing]
  edit: {"theta = candidate;": "System.arraycopy(candidate, 0, theta, 0, theta.length);"}
  like: last-returned
- id: start-not-counted
  in: [annealing]
  edit: {"best = theta; double temperature": "best = null; double temperature", "if (loss.applyAsDouble(theta) <": "if (best == null || loss.applyAsDouble(theta) <"}
  says: When the start is the best point, you return a worse one. The start counts as seen.
- id: start-changed
  in: [annealing]
  edit: {"return best;": "System.arraycopy(best, 0, start, 0, best.length); return best;"}
  says: You change the start array, which is the caller's. Work on a copy.
- id: own-generator
  in: [annealing]
  edit: {"random.nextDouble()": "Math.random()"}
  says: Your chances are right, but the same seed does not give the same walk. Its randomness comes from somewhere other than the generator given.
- id: rise-from-best
  in: [annealing]
  edit: {"- loss.applyAsDouble(theta);": "- loss.applyAsDouble(best);"}
  says: You measure the rise from the best point so far, or from the start. It is measured from where the walk now is.

- id: rmsprop-decay-from-text
  in: [grid]
  edit: {"0.99, 1e-8": "0.9, 1e-8"}
  says: Your RMSProp decays by 0.9, as the paper's text says. Its runs used PyTorch's default, which is 0.99.
- id: adagrad-epsilon-from-text
  in: [grid]
  edit: {"1e-10": "1e-8"}
  says: Your Adagrad has ε = 1e-8, as the paper's text says. Its runs used PyTorch's default, which is 1e-10.
- id: momentum-ignored
  in: [grid]
  edit: {"(dimension, momentum)": "(dimension, 0.9)"}
  says: You use a momentum of 0.9 in every cell. The grid tries more than one, and passes it in.
- id: nesterov-is-momentum
  in: [grid]
  edit: {"new TorchNesterov": "new TorchMomentum"}
  says: Your NESTEROV is plain momentum.
- id: betas-exchanged
  in: [grid]
  edit: {"0.9, 0.999": "0.999, 0.9"}
  says: Your Adam has its betas the wrong way round. β₁ comes first.
- id: always-full-batch
  in: [grid]
  edit: {"batchSize == rows": "true"}
  says: You use all the rows whatever batch size is asked for.
