- id: three-layers-with-momentum
  edit: {"48, 16,": "48, 20, 12,", "0.4 * (": "0.05 * (", "Arrays.fill(w.gradient[i], 0);": "for (int j = 0; j < w.columns(); j++) { w.gradient[i][j] *= 0.8; }"}
- id: no-biases
  edit: {"weights.add(new Tensor(1, widths[layer]));": "", "k += 2": "k++", "tape.bias(tape.product(input, weights.get(k)), weights.get(k + 1))": "tape.product(input, weights.get(k))"}
