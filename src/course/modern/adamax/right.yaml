- id: correction-in-the-rate
  edit: {"learningRate * mHat": "learningRate / (1 - Math.pow(beta1, t)) * firstMoment[j]"}
- shared: [backwards-with-debugging]
