- id: velocity-flipped
  edit: {"+ learningRate": "- learningRate", "theta[j] -=": "theta[j] +="}
- shared: [backwards-with-debugging]
