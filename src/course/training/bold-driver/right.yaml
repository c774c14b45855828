- id: early-return
  bodies: ["double before = previousLoss; previousLoss = loss; if (step == 1) return rate; if (loss <= before) rate += rate / 10; else rate /= 2; return rate;"]
- id: own-flag
  edit: {"@Override": "private boolean started; @Override", "step > 1": "started", "return rate;": "started = true; return rate;"}
