- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, t-per-parameter, t-from-two, no-m-correction,
    m-corrected-in-place, betas-exchanged]
- id: adam-rule
  lacks: true
  from: adam
  says: This is plain Adam. Adamax divides by a fading maximum, and not by the root of a mean.
- id: no-absolute
  edit: {"Math.abs(g[j])": "g[j]"}
  says: Your u ignores negative gradients. It is the size of g that counts.
- id: epsilon-in-the-divisor
  edit: {" + epsilon)": ")", "/ fadingMax[j]": "/ (fadingMax[j] + epsilon)"}
  says: You add ε where you divide. In PyTorch's rule it is inside the maximum, and fades with the rest.
- id: never-fades
  edit: {"beta2 * fadingMax[j]": "fadingMax[j]"}
  says: Your u never fades, so β₂ makes no difference.
- id: gradient-weighted
  edit: {"Math.abs(g[j])": "(1 - beta2) * Math.abs(g[j])"}
  says: You weigh |g| by 1 − β₂, as in a mean. In a maximum it counts in full.
- id: root-taken
  edit: {"/ fadingMax[j]": "/ Math.sqrt(fadingMax[j])"}
  says: You take the root of u. Nothing was squared, so there is nothing to undo.
- id: u-corrected
  edit: {"/ fadingMax[j]": "/ (fadingMax[j] / (1 - Math.pow(beta2, t)))"}
  says: You correct u as Adam does v. A maximum has no bias to correct.
