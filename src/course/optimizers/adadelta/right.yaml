- id: one-root
  edit: {"Math.sqrt(meanSquareUpdate[j] + epsilon); d /= Math.sqrt(meanSquare[j] + epsilon)": "Math.sqrt((meanSquareUpdate[j] + epsilon) / (meanSquare[j] + epsilon))"}
- shared: [backwards-with-debugging, mean-as-an-increment]
