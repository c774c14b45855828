- id: any-fall
  edit: {"<= here + c * rate * slope": "< here"}
  says: You accept any fall in the loss, so c makes no difference. The fall must be a share of what the slope promised.
- id: rise-allowed
  edit: {"here + c": "here - c"}
  says: Your bound is above J(θ), so the loss may rise. g·d is negative already.
- id: rate-not-in-the-bound
  edit: {"c * rate * slope": "c * slope"}
  says: Your bound does not shrink with the rate, so a short step cannot meet it.
- id: gradient-for-direction
  edit: {"dot(objective.gradient(theta), direction)": "-dot(direction, direction)"}
  says: Your slope is −d·d, which is right only when d is −g.
- id: nan-accepted
  edit: {"if (objective.value(there) <= here + c * rate * slope)": "if (!(objective.value(there) > here + c * rate * slope))"}
  says: You accept a loss of NaN, because "NaN > bound" is false. Test for success instead.
- id: first-rate-skipped
  edit: {"double rate = firstRate;": "double rate = firstRate / 2;"}
  says: You halve before the first try, so the first rate is never taken.
- id: strict
  edit: {"<= here": "< here"}
  says: You refuse a rate that meets the bound exactly. The condition has ≤.
- id: last-rate-returned
  edit: {"return 0;": "return rate;"}
  says: When every try fails, you return a rate that was never tested. Return 0.
- id: loss-without-its-sign
  edit: {"here = objective.value(theta)": "here = Math.abs(objective.value(theta))"}
  says: You accept too long a step where the loss is negative. The condition takes J(θ) with its sign.
- id: first-halving-skipped
  edit: {"rate /= 2": "rate /= tries == 0 ? 4 : 2", "tries < 50": "tries < 49"}
  says: You never try half of the first rate. Each try is at half the one before.
