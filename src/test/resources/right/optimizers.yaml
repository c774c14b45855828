# Right answers written differently. docs/checks.md explains the format.
- id: backwards-with-debugging
  in: [sgd, momentum, nesterov, adagrad, rmsprop, adadelta, adam, torch-momentum, torch-nesterov, torch-adagrad, torch-rmsprop]
  edit: {"int j = 0; j < theta.length; j++": "int j = theta.length - 1; j >= 0; j--", "double learningRate) {": "double learningRate) { System.out.println(java.util.Arrays.toString(theta));"}
- id: fused-in-a-stream
  in: [sgd]
  bodies: ["double[] g = objective.gradient(theta); java.util.Arrays.setAll(theta, j -> Math.fma(-learningRate, g[j], theta[j]));"]
- id: velocity-flipped
  in: [momentum]
  edit: {"+ learningRate": "- learningRate", "theta[j] -=": "theta[j] +="}
- id: jump-then-correct
  in: [nesterov]
  bodies:
    - for (int j = 0; j < theta.length; j++) { velocity[j] *= gamma; theta[j] -= velocity[j]; }
      double[] g = objective.gradient(theta);
      for (int j = 0; j < theta.length; j++) { velocity[j] += learningRate * g[j]; theta[j] -= learningRate * g[j]; }
- id: negative-power
  in: [adagrad]
  edit: {"/ Math.sqrt(sumOfSquares[j] + epsilon)": "* Math.pow(sumOfSquares[j] + epsilon, -0.5)"}
- id: root-kept-by-hypot
  in: [torch-adagrad]
  edit: {"sumOfSquares[j] += g[j] * g[j]": "sumOfSquares[j] = Math.hypot(sumOfSquares[j], g[j])", "Math.sqrt(sumOfSquares[j])": "sumOfSquares[j]"}
- id: mean-as-an-increment
  in: [rmsprop, torch-rmsprop, adadelta]
  edit: {"= gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j]": "+= (1 - gamma) * (g[j] * g[j] - meanSquare[j])"}
- id: one-root
  in: [adadelta]
  edit: {"Math.sqrt(meanSquareUpdate[j] + epsilon); d /= Math.sqrt(meanSquare[j] + epsilon)": "Math.sqrt((meanSquareUpdate[j] + epsilon) / (meanSquare[j] + epsilon))"}
- id: running-powers-in-a-record
  in: [adam]
  edit:
    "private int t;": "record Powers(double first, double second) {} private Powers powers = new Powers(1, 1);"
    "t++;": "powers = new Powers(powers.first() * beta1, powers.second() * beta2);"
    "Math.pow(beta1, t)": "powers.first()"
    "Math.pow(beta2, t)": "powers.second()"
- id: folded-with-epsilon-rescaled
  in: [adam]
  edit: {"learningRate * mHat / (Math.sqrt(vHat) + epsilon)": "learningRate * root * mHat / (Math.sqrt(secondMoment[j]) + epsilon * root)", "t++;": "t++; double root = Math.sqrt(1 - Math.pow(beta2, t));"}
- id: buffer-flipped
  in: [torch-momentum]
  edit: {"+ g[j]": "- g[j]", "theta[j] -=": "theta[j] +="}
- id: expanded
  in: [torch-nesterov]
  bodies:
    - double[] g = objective.gradient(theta);
      java.util.stream.IntStream.range(0, g.length).forEach(j -> {
      theta[j] -= learningRate * ((1 + mu) * g[j] + mu * mu * buffer[j]); buffer[j] = Math.fma(mu, buffer[j], g[j]); });
