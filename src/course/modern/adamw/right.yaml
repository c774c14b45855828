- id: shrink-first
  edit: {" + weightDecay * theta[j]": "", "j++) {": "j++) { theta[j] *= 1 - learningRate * weightDecay;"}
- shared: [backwards-with-debugging]
