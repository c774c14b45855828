- id: if-for-max
  edit: {"largestSecond[j] = Math.max(largestSecond[j], secondMoment[j]);": "if (secondMoment[j] > largestSecond[j]) { largestSecond[j] = secondMoment[j]; }"}
- shared: [backwards-with-debugging]
