- id: central-over-h
  edit: {"(2 * h)": "h"}
  says: Your central differences are twice too large. The two points lie 2h apart.
- id: central-unbracketed
  edit: {"(2 * h)": "2 * h"}
  says: Your central differences are halved and then multiplied by h. The divisor 2h needs its brackets.
- id: forward-over-2h
  edit: {"here) / h": "here) / (2 * h)"}
  says: Your forward differences are half too small. The two points lie only h apart.
- id: backward
  edit: {"(ahead - here) / h": "(here - loss.applyAsDouble(nudged(theta, j, -h))) / h"}
  says: Your forward method takes a backward difference. It is as accurate, but it nudges the other way.
- id: half-steps
  edit: {"(ahead - behind) / (2 * h)": "(loss.applyAsDouble(nudged(theta, j, h / 2)) - loss.applyAsDouble(nudged(theta, j, -h / 2))) / h"}
  says: Your central differences go h/2 each way, as some texts do. Here they go a whole h each way.
- id: sign-reversed
  edit: {"ahead - here": "here - ahead", "ahead - behind": "behind - ahead"}
  says: Your slopes have the wrong sign. The rise is the loss ahead less the loss behind.
- id: nudges-pile-up
  edit: {"theta.clone()": "theta"}
  says: Your nudges stay in θ, so each measurement starts from where the last one left off.
- id: restored-by-subtraction
  edit: {"gradient[j] = (ahead - here)": "theta[j] += h; theta[j] -= h; gradient[j] = (ahead - here)"}
  says: Your slopes are right, but θ comes back changed in its last digits. Adding h and taking it off again rounds twice.
- id: h-hard-coded
  edit: {"double h) {": "double h) { h = 1e-5;"}
  says: You use h = 1e-5 whatever h is passed.
- id: h-overwritten
  edit: {"gradient[j] = (ahead - behind) / (2 * h);": "gradient[j] = (ahead - behind) / (2 * h); h++;"}
  says: Your h changes from one parameter to the next. Each is nudged by the same h.
- id: closed-forms
  lacks: true
  bodies: ["return new double[] {2 * theta[0] + h};", "return new double[] {3 * theta[0] * theta[0] + h * h};"]
  says: These are the differences of θ² and θ³ alone. The loss that you are given has to be asked.
