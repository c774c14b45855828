- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, t-from-two, no-m-correction, m-corrected-in-place,
    not-squared, "epsilon-inside-root=secondMoment[j]", betas-exchanged]
- id: adam-rule
  lacks: true
  from: adam
  says: This is plain Adam, which adapts in full from the first step.
- id: threshold-four
  edit: {"rho > 5": "rho > 4"}
  says: You begin to adapt when ρ passes 4. PyTorch and optax wait until it passes 5.
- id: optax-form
  edit: {"Math.sqrt(q * correction) / (Math.sqrt(secondMoment[j]) + epsilon)": "Math.sqrt(q) / (Math.sqrt(secondMoment[j] / correction) + epsilon)"}
  says: This is optax's RAdam, which adds ε to the corrected √v̂. PyTorch's adds it to √v.
- id: no-root-of-q
  edit: {"Math.sqrt(q * correction)": "q * Math.sqrt(correction)"}
  says: Your q is outside the root.
- id: v-uncorrected
  edit: {"q * correction": "q"}
  says: Your a lacks the correction of v, which is the 1 − β₂ᵗ under the upper root.
- id: waits-without-moving
  edit: {"epsilon) : 1": "epsilon) : 0"}
  says: You stand still until ρ passes 5. Those steps are taken, but not adapted.
- id: v-waits
  edit: {"secondMoment[j] = beta2": "if (rho > 5) secondMoment[j] = beta2"}
  says: Your v starts to gather squares only once it is used. It gathers them from the first step.
- id: t-missing
  edit: {"2 * t * Math.pow": "2 * Math.pow"}
  says: Your ρ lacks the factor t, so it grows far too quickly.
- id: adapts-after-five-steps
  edit: {"rho > 5": "t > 5"}
  says: You adapt after five steps, whatever β₂ is. The test is on ρ, which for a smaller β₂ passes 5 later or never.
