- id: first-step-adjusted
  edit: {"step > 1": "true"}
  says: You adjust the rate in step 1, against a previous loss of 0 that never was. The first step uses the rate as given.
- id: first-step-grows
  edit: {"step > 1": "true", "double previousLoss;": "double previousLoss = Double.MAX_VALUE;"}
  says: You raise the rate already in step 1. There is nothing to compare with yet, so it is used as given.
- id: reversed
  edit: {"loss > previousLoss": "loss < previousLoss"}
  says: You brake when the loss falls and speed up when it rises. It is the other way round.
- id: tie-halves
  edit: {"loss > previousLoss": "loss >= previousLoss"}
  says: You halve the rate when the loss stays the same. Only a rise calls for that.
- id: against-best
  edit: {"previousLoss = loss;": "previousLoss = step == 1 ? loss : Math.min(loss, previousLoss);"}
  says: You compare with the best loss so far, so you keep braking while you recover. Compare with the previous one.
- id: against-first
  edit: {"previousLoss = loss;": "if (step == 1) previousLoss = loss;"}
  says: You compare every loss with the first. The remembered loss has to move on at each step.
- id: remembered-too-soon
  lacks: true
  edit: {"if (step > 1)": "previousLoss = loss; if (step > 1)"}
  says: Your rate never comes down, as happens when a loss is remembered before the comparison and so is compared with itself.
- id: not-compounded
  edit: {"rate *= loss > previousLoss ? 0.5 : 1.1;": "double now = rate * (loss > previousLoss ? 0.5 : 1.1); previousLoss = loss; return now;"}
  says: Each of your rates is one change away from the first. The changes should build on one another.
- id: both-applied
  edit: {"? 0.5": "? 0.55"}
  says: After a rise you both halve the rate and raise it by a tenth. It is one or the other.
- id: old-rate-returned
  edit: {"if (step > 1)": "double old = rate; if (step > 1)", "return rate;": "return old;"}
  says: Your changes take effect one step late. A step uses the rate that has just been adjusted.
