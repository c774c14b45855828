- id: two-branches
  edit: {"double a = rho > 5 ? Math.sqrt(q * correction) / (Math.sqrt(secondMoment[j]) + epsilon) : 1;": "if (rho <= 5) { theta[j] -= learningRate * mHat; continue; } double a = Math.sqrt(q) * Math.sqrt(correction) / (epsilon + Math.sqrt(secondMoment[j]));"}
- shared: [backwards-with-debugging]
