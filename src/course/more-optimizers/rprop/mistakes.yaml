- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out]
- id: sign-descent
  lacks: true
  edit: {"stepSize[j] * Math.signum(previous[j])": "learningRate * Math.signum(g[j])"}
  says: Every one of your steps is η long. Rprop steps by s, which grows and shrinks.
- id: always-starting
  edit: {"started = true;": ""}
  says: Your s goes back to η in every call, so it never grows or shrinks more than once.
- id: never-started
  edit: {"stepSize[j] = learningRate;": ""}
  says: Your s starts at 0, and only minStep lifts it. It starts at the first step's η.
- id: no-wait
  edit: {"Math.signum(previous[j])": "Math.signum(g[j])"}
  says: You step back at once after a flip. In PyTorch's Rprop θ waits for that step.
- id: flip-remembered
  edit: {"agreement < 0 ? 0 : g[j]": "g[j]", "theta[j] -=": "if (agreement >= 0) theta[j] -="}
  says: You keep the gradient of a flip in p, so s changes again although θ has not moved. After a flip p is 0.
- id: zero-agrees
  edit: {"agreement > 0": "agreement >= 0"}
  says: Your s grows when a is 0, as in the first step and after a flip. It should stay as it is.
- id: factors-exchanged
  edit: {"? etaplus : agreement < 0 ? etaminus": "? etaminus : agreement < 0 ? etaplus"}
  says: etaplus and etaminus have changed places. s grows while the sign holds.
- id: size-of-the-gradient
  edit: {"Math.signum(previous[j])": "previous[j]"}
  says: Your step is in proportion to the gradient. Rprop uses only its sign.
- id: no-upper-bound
  edit: {"minStep), maxStep)": "minStep), 1e300)"}
  says: Your s can grow past maxStep.
- id: bounds-the-other-way
  edit: {"Math.min(Math.max(k * stepSize[j], minStep), maxStep)": "Math.max(Math.min(k * stepSize[j], maxStep), minStep)"}
  says: You apply minStep last. That differs only if it is above maxStep, and then PyTorch lets maxStep win.
- id: no-lower-bound
  edit: {"stepSize[j], minStep)": "stepSize[j], 0)"}
  says: Your s can shrink below minStep.
