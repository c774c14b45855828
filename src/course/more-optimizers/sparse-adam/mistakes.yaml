- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, t-from-two, absolute-for-square,
    "epsilon-inside-root=secondMoment[j]", betas-exchanged]
- id: adam-rule
  lacks: true
  from: adam
  says: This is plain Adam, which updates every entry, and adds ε to √v̂.
- id: nothing-absent
  edit: {"g[j] != 0": "true"}
  says: You update an entry whose gradient is 0. It is absent, so its θ, m and v all stay as they are.
- id: negatives-absent
  edit: {"g[j] != 0": "g[j] > 0"}
  says: You skip the entries whose gradient is negative. Only a gradient of 0 is absent.
- id: moments-fade
  edit: {"if (g[j] != 0) {": "{", "theta[j] -=": "if (g[j] != 0) theta[j] -="}
  says: Your θ waits while an entry is absent, but its m and v fade. They wait too.
- id: coasting
  edit: {"theta[j] -=": "} { theta[j] -="}
  says: An absent entry keeps moving on its old m. Its θ should stay where it is.
- id: epsilon-beside-v-hat
  edit: {"+ epsilon)": "+ epsilon * Math.sqrt(1 - Math.pow(beta2, t)))"}
  says: You add ε to √v̂, as Adam does. Sparse Adam adds it to √v.
- id: own-counts
  edit: {"@Override": "int[] seen = new int[99]; @Override", "if (g[j] != 0) {": "if (g[j] != 0) { seen[j]++; a = learningRate * Math.sqrt(1 - Math.pow(beta2, seen[j])) / (1 - Math.pow(beta1, seen[j]));"}
  says: You count each entry's own steps. PyTorch has one t, which counts every call.
- id: no-root-of-the-correction
  edit: {"Math.sqrt(1 - Math.pow(beta2, t))": "(1 - Math.pow(beta2, t))"}
  says: Your a lacks its root. v is under one, so its correction is too.
