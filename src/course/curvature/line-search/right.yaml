- id: new-point-each-time
  edit: {"objective.value(there)": "objective.value(org.apache.commons.math3.util.MathArrays.ebeAdd(theta, org.apache.commons.math3.util.MathArrays.scale(rate, direction)))"}
- id: by-the-fall
  edit: {"objective.value(there) <= here + c * rate * slope": "here - objective.value(there) >= -slope * rate * c", "rate /= 2": "rate = firstRate * Math.pow(0.5, tries + 1)"}
