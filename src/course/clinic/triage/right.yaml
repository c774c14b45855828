- id: by-the-shape-of-the-curves
  bodies:
    - >-
      int rises = 0;
      for (int t = 50; t < 99; t++) { rises += promised[t + 1] > promised[t] ? 1 : 0; }
      if (promised[99] > 100 * promised[0]) { return Ailment.RATE_TOO_HIGH; }
      if (promised[99] < 1e-9 * promised[0]) { return Ailment.WRONG_GRADIENT; }
      if (rises > 5) { return Ailment.NOISE; }
      if (promised[99] > 0.3 * promised[0]) { return Ailment.RATE_TOO_LOW; }
      return heldOut[99] > 1.1 * heldOut[15] ? Ailment.OVERFITTING : Ailment.CONDITIONING;
- id: by-how-fast-the-promise-fades
  edit: {"heldOut[last] > 1.2 * StatUtils.min(heldOut)": "heldOut[last] > heldOut[30] && promised[last] < 0.6 * promised[50]"}
