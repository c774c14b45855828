- id: any-rise-is-too-high
  edit: {"loss[last] > loss[0]": "loss[last] > 1.01 * StatUtils.min(loss)"}
  says: You blame the rate whenever the loss has risen. Noise and a wrong gradient can raise it too.
- id: judged-at-the-end
  edit: {"delivered(loss, promised, 0) > 0.99": "delivered(loss, promised, last - 1) > 0.99"}
  says: You take poor conditioning for a low rate. At the end of a run, the two look alike.
- id: only-rises
  edit: {" || delivered(loss, promised, t) > 1.001": ""}
  says: You miss a wrong gradient whose loss never rises. It can also deliver more than a true one could.
- id: fixed-units
  edit: {"1e-6 * promised[0]": "0.1"}
  says: You miss noise where the loss is in small units. Compare a run's numbers with each other.
- id: held-out-is-higher
  edit: {"1.2 * StatUtils.min(heldOut)": "loss[last]"}
  says: You see overfitting wherever the held-out loss is above the training loss. It usually is, even in a healthy run.
