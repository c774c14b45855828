- id: whole-numbers
  edit: {"(double) t / warmup": "t / warmup"}
  says: Your warm-up is 0 until its last step. Dividing one int by another rounds down.
- id: progress-in-whole-numbers
  edit: {"(double) (t - warmup)": "(t - warmup)"}
  says: Your rate stays at its peak until T. Dividing one int by another rounds down.
- id: rises-again
  edit: {"Math.min(1, (double)": "((double)"}
  says: After step T your rate rises again, as a cosine does. It should stay at 0.
- id: decays-from-the-start
  edit: {"(double) (t - warmup) / (total - warmup)": "(double) t / total"}
  says: Your cosine starts at step 0, so the rate drops suddenly when the warm-up ends. It starts at W.
- id: never-reaches-zero
  edit: {"/ (total - warmup))": "/ total)"}
  says: Your cosine is T steps long, so it has not ended by step T. It has only T − W steps.
- id: first-step-wasted
  edit: {"t++; inner.step(theta, objective, learningRate * factor(t,": "inner.step(theta, objective, learningRate * factor(t++,"}
  says: Your first step has t = 0, and so a rate of 0. Some libraries count that way, but here t starts at 1.
- id: rate-replaced
  edit: {"learningRate * factor": "factor"}
  says: You pass on f itself as the rate. It is a share of the rate that you are given.
- id: idle-at-zero
  edit: {"t++;": "t++; if (factor(t, warmup, total) == 0) { return; }"}
  says: You do not always call inner once the rate is 0. θ would not move, but inner's own state would, so pass on every step.
- id: idle-after-the-end
  edit: {"t++;": "if (++t > total) { return; }"}
  like: idle-at-zero
- id: rate-per-parameter
  edit: {"learningRate * factor(t, warmup, total)": "learningRate * factor(t, warmup, total) / theta.length"}
  says: You share the rate out among the parameters. The inner optimizer gets η times f, however many there are.
- id: cosine-as-long-as-the-warm-up
  edit: {"/ (total - warmup)": "/ Math.max(total - warmup, warmup)"}
  says: After a long warm-up, your cosine does not reach 0 at T. It runs over T − W steps.
