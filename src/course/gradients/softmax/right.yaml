- id: chances-by-division
  edit: {"Math.exp(logChances[k])": "Math.exp(logChances[k]) / Arrays.stream(logChances).map(Math::exp).sum()"}
- id: pairwise-log-sum
  edit: {"double logSum = Math.log(Arrays.stream(z).map(logit -> Math.exp(logit - top)).sum());": "double logSum = Arrays.stream(z).map(logit -> logit - top).reduce((a, b) -> Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)))).getAsDouble();"}
- id: cut-off-within-rounding
  edit: {"logit -> Math.exp(logit - top)": "logit -> logit - top < -40 ? 0 : Math.exp(logit - top)"}
