- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, t-per-parameter, t-from-two, no-m-correction,
    m-corrected-in-place, not-squared, epsilon-inside-root=uHat, betas-exchanged]
- id: adam-rule
  lacks: true
  edit: {"uHat = largestSecond[j]": "uHat = secondMoment[j]"}
  says: "This is plain Adam: your divisor falls again when v does."
- id: optax-form
  edit: {"largestSecond[j], secondMoment[j])": "largestSecond[j], secondMoment[j] / (1 - Math.pow(beta2, t)))", "uHat = largestSecond[j] / (1 - Math.pow(beta2, t))": "uHat = largestSecond[j]"}
  says: This is optax's AMSGrad, which keeps the largest corrected v. This rule, like PyTorch's, corrects after the maximum.
- id: maximum-stored-in-v
  edit: {"double mHat": "secondMoment[j] = largestSecond[j]; double mHat"}
  says: You store the maximum back into v, so v never decays. They are two separate values.
- id: maximum-of-squares
  edit: {"largestSecond[j], secondMoment[j])": "largestSecond[j], g[j] * g[j])"}
  says: Your u is the largest g² so far. It should be the largest running mean v.
- id: u-uncorrected
  edit: {" / (1 - Math.pow(beta2, t))": ""}
  says: Your u is not corrected, so the first steps come out far too long.
- id: minimum
  edit: {"Math.max": "Math.min"}
  says: You keep the smaller of u and v. u starts at 0, so it stays there.
