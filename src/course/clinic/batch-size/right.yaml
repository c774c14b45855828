- id: by-batch
  edit: {"for (int steps = 1; ; steps++) { int batch = rows / steps;": "for (int batch = rows; ; batch--) { int steps = (int) Math.ceil(Math.log(target) / Math.log(1 - l * bestRate(noise, batch, l)));", "Math.pow(noise / (noise + batch), steps) <= target": "batch * steps <= rows"}
- id: by-mean-squares
  edit: {"Math.pow(MathArrays.distance(row, mean), 2)": "dot(row, row)", "spread / dot(mean, mean)": "spread / dot(mean, mean) - 1", "1 / (l * (1 + noiseScale / batch))": "batch / (batch + noiseScale) / l"}
