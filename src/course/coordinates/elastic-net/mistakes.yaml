- id: rho-exchanged
  edit: {"penalty * rho": "penalty * (1.0 - rho)", "penalty * (1 - rho)": "penalty * rho"}
  says: ρ and 1 − ρ have changed places. ρ = 1 is the lasso.
- id: lasso-rule
  lacks: true
  edit: {"penalty * rho": "penalty", " + penalty * (1 - rho)": ""}
  says: This is the rule of `lasso`, in which ρ plays no part.
- id: no-ridge-term
  edit: {" + penalty * (1 - rho)": ""}
  says: Your divisor is still the lasso's, so the squared penalty has no effect.
- id: threshold-without-rho
  edit: {"penalty * rho": "penalty"}
  says: You threshold by all of α. The absolute penalty gets only the share ρ of it.
- id: ridge-halved
  edit: {"penalty * (1 - rho)": "penalty * (1 - rho) / 2"}
  says: Your squared penalty is half too weak. The ½ in J cancels when θ² is differentiated.
- id: intercept-ridged
  edit: {"penalty * (1 - rho)": "alpha * (1 - rho)"}
  says: Your intercept escapes the threshold, but not the squared penalty. It is free of both.
- id: path-aliased
  edit: {"theta.clone()": "theta"}
  says: Every entry of your path is the last fit, because they are all one array. Each needs a copy.
- id: cold-starts
  edit: {"fit(theta, data, alphas[k]": "theta = new double[theta.length]; fit(theta, data, alphas[k]"}
  says: Each fit on your path starts from zero. It should start where the last one ended, which is what makes a path cheap.
- id: worst-chosen
  edit: {"validation) <": "validation) >"}
  says: You choose the θ with the largest validation error.
- id: last-of-equals
  edit: {"validation) <": "validation) <="}
  says: Of equally good fits you choose the last. The first has the larger α, and so is the simpler model.
- id: half-the-sweeps
  edit: {"sweep < sweeps": "2 * sweep < sweeps"}
  says: You make fewer sweeps than you are asked for.
- id: sign-of-the-old-weight
  edit: {"Math.signum(z)": "Math.signum(z + theta[j])"}
  says: Your weight can keep its old sign when it should cross 0. S takes its sign from z alone.
- id: path-cut-short
  edit: {"k < alphas.length": "k < Math.min(alphas.length, data.columns())"}
  says: Your path stops early. It has one fit for each α, however few rows or columns there are.
- id: error-plus-one
  edit: {"return dot(r, r);": "return dot(r, r) + 1;"}
  says: Your best cannot tell small errors apart. Compare the squared errors as they are.
- shared: [swept-backwards, last-coordinate-left-out, threshold-not-scaled, intercept-penalised,
    first-is-intercept, sign-lost, threshold-overshoots, own-share-forgotten, pull-reversed]
- id: stale-residuals
  edit: {"r[i] += (next - theta[j]) * column[i];": ""}
  says: Your residuals never change. If you update them after overwriting θⱼ, the difference that you add is zero.
- shared: [empty-column, restarted, one-sweep]
