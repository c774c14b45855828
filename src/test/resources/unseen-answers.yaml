# Model-written wrong answers, made from the stubs alone, without sight of the catalogue or the diagnosis.
# SLIP marks a wrong line. OR was added afterwards, where mending the slip could or must change that line too.

- in: sgd
  what: [rebinds theta instead of changing it]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      double[] next = new double[theta.length];
      for (int k = 0; k < next.length; k++) {
        next[k] = theta[k] - learningRate * grad[k];
      }
      theta = next; // SLIP

- in: sgd
  what: [gradient asked for again after each parameter moves]
  bodies:
    - |
      for (int i = 0; i < theta.length; i++) {
        double slope = objective.gradient(theta)[i]; // SLIP
        theta[i] = theta[i] - learningRate * slope;
      }

- in: sgd
  what: [step averaged over the number of parameters]
  bodies:
    - |
      int n = theta.length;
      double[] g = objective.gradient(theta);
      double scale = learningRate / n; // SLIP
      java.util.Arrays.setAll(theta, i -> theta[i] - scale * g[i]);

- in: momentum
  what: [gradient weighted by one minus gamma]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int i = 0; i < grad.length; i++) {
        velocity[i] = gamma * velocity[i] + (1 - gamma) * learningRate * grad[i]; // SLIP
      }
      for (int i = 0; i < grad.length; i++) {
        theta[i] -= velocity[i];
      }

- in: momentum
  what: [decay applied after adding the gradient]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int p = 0; p < theta.length; p++) {
        double push = learningRate * g[p];
        velocity[p] = gamma * (velocity[p] + push); // SLIP
        theta[p] -= velocity[p];
      }

- in: momentum
  what: ["remembers only the last push, not the velocity"]
  bodies:
    - |
      double[] slope = objective.gradient(theta);
      for (int i = 0; i < slope.length; i++) {
        double kept = gamma * velocity[i];
        double fresh = learningRate * slope[i];
        theta[i] -= kept + fresh;
        velocity[i] = fresh; // SLIP
      }

- in: nesterov
  what: [looks behind instead of ahead]
  members: |
    private double[] peek(double[] from) {
      double[] to = from.clone();
      for (int j = 0; j < to.length; j++) {
        to[j] += gamma * velocity[j]; // SLIP
      }
      return to;
    }
  bodies:
    - |
      double[] g = objective.gradient(peek(theta));
      for (int j = 0; j < g.length; j++) {
        velocity[j] = gamma * velocity[j] + learningRate * g[j];
        theta[j] -= velocity[j];
      }

- in: nesterov
  what: [look-ahead point aliases theta]
  bodies:
    - |
      double[] future = theta; // SLIP
      for (int i = 0; i < future.length; i++) {
        future[i] -= gamma * velocity[i];
      }
      double[] grad = objective.gradient(future);
      for (int i = 0; i < future.length; i++) {
        velocity[i] *= gamma;
        velocity[i] += learningRate * grad[i];
        theta[i] -= velocity[i];
      }

- in: nesterov
  what: [look-ahead scaled by the rate instead of gamma]
  bodies:
    - |
      double[] probe = new double[theta.length];
      java.util.Arrays.setAll(probe, k -> theta[k] - learningRate * velocity[k]); // SLIP
      double[] d = objective.gradient(probe);
      java.util.Arrays.setAll(velocity, k -> gamma * velocity[k] + learningRate * d[k]);
      java.util.Arrays.setAll(theta, k -> theta[k] - velocity[k]);

- in: adagrad
  what: ["=+ typed for +="]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        sumOfSquares[i] =+ Math.pow(g[i], 2); // SLIP
        double rate = learningRate / Math.sqrt(sumOfSquares[i] + epsilon);
        theta[i] -= rate * g[i];
      }

- in: adagrad
  what: [every parameter accumulates the whole squared norm]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      double squared = java.util.Arrays.stream(grad).map(x -> x * x).sum();
      for (int j = 0; j < theta.length; j++) {
        sumOfSquares[j] += squared; // SLIP
        theta[j] -= learningRate * grad[j] / Math.sqrt(sumOfSquares[j] + epsilon);
      }

- in: adagrad
  what: [epsilon stored in the sum at every step]
  bodies:
    - |
      double[] dj = objective.gradient(theta);
      for (int k = 0; k < dj.length; k++) {
        sumOfSquares[k] += dj[k] * dj[k] + epsilon; // SLIP
        theta[k] -= learningRate * dj[k] / Math.sqrt(sumOfSquares[k]);
      }

- in: rmsprop
  what: [the two weights swapped]
  members: |
    private double blend(double old, double latest) {
      return old + gamma * (latest - old); // SLIP
    }
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < theta.length; i++) {
        meanSquare[i] = blend(meanSquare[i], g[i] * g[i]);
        theta[i] -= learningRate * g[i] / Math.sqrt(meanSquare[i] + epsilon);
      }

- in: rmsprop
  what: ["root written as the integer power 1/2"]
  bodies:
    - |
      double[] gradient = objective.gradient(theta);
      final double rest = 1.0 - gamma;
      for (int n = 0; n < gradient.length; n++) {
        meanSquare[n] = gamma * meanSquare[n] + rest * Math.pow(gradient[n], 2);
        double rms = Math.pow(meanSquare[n] + epsilon, 1 / 2); // SLIP
        theta[n] -= learningRate * gradient[n] / rms;
      }

- in: rmsprop
  what: [weight squared along with the gradient]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int j = 0; j < g.length; j++) {
        meanSquare[j] *= gamma;
        meanSquare[j] += Math.pow((1 - gamma) * g[j], 2); // SLIP
      }
      for (int j = 0; j < g.length; j++) {
        theta[j] -= learningRate / Math.sqrt(epsilon + meanSquare[j]) * g[j];
      }

- in: adadelta
  what: [rate leaks into U]
  members: |
    private double rms(double mean) {
      return Math.sqrt(mean + epsilon);
    }
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        meanSquare[i] = gamma * meanSquare[i] + (1 - gamma) * g[i] * g[i];
        double move = learningRate * g[i] * rms(meanSquareUpdate[i]) / rms(meanSquare[i]);
        meanSquareUpdate[i] = gamma * meanSquareUpdate[i] + (1 - gamma) * move * move; // SLIP
        theta[i] -= move;
      }

- in: adadelta
  what: [U decays from E by copy and paste]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      double[] e = meanSquare;
      double[] u = meanSquareUpdate;
      for (int k = 0; k < theta.length; k++) {
        e[k] = gamma * e[k] + (1 - gamma) * grad[k] * grad[k];
        double dx = grad[k] * Math.sqrt((u[k] + epsilon) / (e[k] + epsilon));
        u[k] = gamma * e[k] + (1 - gamma) * dx * dx; // SLIP
        theta[k] -= learningRate * dx;
      }

- in: adadelta
  what: [brackets missing round the denominator]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      double w = 1 - gamma;
      for (int j = 0; j < g.length; j++) {
        meanSquare[j] = gamma * meanSquare[j] + w * g[j] * g[j];
        double ratio = (meanSquareUpdate[j] + epsilon) / meanSquare[j] + epsilon; // SLIP
        double delta = Math.sqrt(ratio) * g[j];
        theta[j] -= learningRate * delta;
        meanSquareUpdate[j] = gamma * meanSquareUpdate[j] + w * delta * delta;
      }

- in: adam
  what: [t counts parameters instead of steps]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < theta.length; i++) {
        t++; // SLIP
        firstMoment[i] = beta1 * firstMoment[i] + (1 - beta1) * g[i];
        secondMoment[i] = beta2 * secondMoment[i] + (1 - beta2) * g[i] * g[i];
        double m = firstMoment[i] / (1 - Math.pow(beta1, t));
        double v = secondMoment[i] / (1 - Math.pow(beta2, t));
        theta[i] -= learningRate * m / (Math.sqrt(v) + epsilon);
      }

- in: adam
  what: [power taken of one minus beta]
  members: |
    private double unbias(double moment, double beta) {
      return moment / Math.pow(1 - beta, t); // SLIP
    }
  bodies:
    - |
      t += 1;
      double[] grad = objective.gradient(theta);
      for (int j = 0; j < grad.length; j++) {
        firstMoment[j] = beta1 * firstMoment[j] + (1 - beta1) * grad[j];
        secondMoment[j] = beta2 * secondMoment[j] + (1 - beta2) * grad[j] * grad[j];
        double top = unbias(firstMoment[j], beta1);
        double bottom = Math.sqrt(unbias(secondMoment[j], beta2)) + epsilon;
        theta[j] -= learningRate * top / bottom;
      }

- in: adam
  what: [running power of beta2 squared instead of multiplied]
  members: |
    private double power1;
    private double power2;
  bodies:
    - |
      double[] g = objective.gradient(theta);
      t++;
      power1 = t == 1 ? beta1 : power1 * beta1;
      power2 = t == 1 ? beta2 : power2 * power2; // SLIP
      for (int k = 0; k < g.length; k++) {
        firstMoment[k] += (1 - beta1) * (g[k] - firstMoment[k]);
        secondMoment[k] += (1 - beta2) * (g[k] * g[k] - secondMoment[k]);
        double size = Math.sqrt(secondMoment[k] / (1 - power2));
        theta[k] -= learningRate * firstMoment[k] / (1 - power1) / (size + epsilon);
      }

- in: adam
  what: [steers by the raw gradient instead of m]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      ++t;
      double c1 = 1 - Math.pow(beta1, t);
      double c2 = 1 - Math.pow(beta2, t);
      for (int i = 0; i < g.length; i++) {
        firstMoment[i] = beta1 * firstMoment[i] + (1 - beta1) * g[i];
        secondMoment[i] = beta2 * secondMoment[i] + (1 - beta2) * g[i] * g[i];
        double mh = firstMoment[i] / c1;
        double vh = secondMoment[i] / c2;
        theta[i] -= learningRate * g[i] / (Math.sqrt(vh) + epsilon); // SLIP
      }

- in: torch-momentum
  what: [moves by the old buffer]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        double b = buffer[i];
        buffer[i] = mu * b + g[i];
        theta[i] -= learningRate * b; // SLIP
      }

- in: torch-momentum
  what: [buffer added to itself]
  bodies:
    - |
      double[] grads = objective.gradient(theta);
      int idx = 0;
      for (double grad : grads) {
        buffer[idx] += mu * buffer[idx] + grad; // SLIP
        theta[idx] -= buffer[idx] * learningRate;
        idx++;
      }

- in: torch-nesterov
  what: [rate misses the momentum term]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int j = 0; j < theta.length; j++) {
        buffer[j] = g[j] + mu * buffer[j];
        theta[j] = theta[j] - (learningRate * g[j] + mu * buffer[j]); // SLIP
      }

- in: torch-nesterov
  what: [still takes the gradient at a look-ahead point]
  bodies:
    - |
      double[] ahead = new double[theta.length];
      java.util.Arrays.setAll(ahead, i -> theta[i] - learningRate * mu * buffer[i]);
      double[] grad = objective.gradient(ahead); // SLIP
      for (int i = 0; i < grad.length; i++) {
        buffer[i] = mu * buffer[i] + grad[i];
        double direction = grad[i] + mu * buffer[i];
        theta[i] -= learningRate * direction;
      }

- in: torch-adagrad
  what: [epsilon added after the division]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        sumOfSquares[i] += g[i] * g[i];
        double root = Math.sqrt(sumOfSquares[i]);
        theta[i] -= learningRate * (g[i] / root + epsilon); // SLIP
      }

- in: torch-adagrad
  what: [the root is stored back in the sum]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      java.util.stream.IntStream.range(0, grad.length).forEach(k -> {
        sumOfSquares[k] += grad[k] * grad[k];
        sumOfSquares[k] = Math.sqrt(sumOfSquares[k]); // SLIP
        theta[k] -= learningRate * grad[k] / (sumOfSquares[k] + epsilon);
      });

- in: torch-rmsprop
  what: ["gamma hard-coded as 0.99"]
  bodies:
    - |
      final double alpha = 0.99; // SLIP
      double[] g = objective.gradient(theta);
      for (int j = 0; j < g.length; j++) {
        meanSquare[j] = alpha * meanSquare[j] + (1 - alpha) * g[j] * g[j];
        double denom = Math.sqrt(meanSquare[j]) + epsilon;
        theta[j] -= learningRate * g[j] / denom;
      }

- in: torch-rmsprop
  what: [gradient squared in place and then used for the step]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        g[i] *= g[i]; // SLIP
        meanSquare[i] = gamma * meanSquare[i] + (1 - gamma) * g[i];
      }
      for (int i = 0; i < g.length; i++) {
        theta[i] -= learningRate * g[i] / (Math.sqrt(meanSquare[i]) + epsilon);
      }

- in: sgd
  what: [first parameter skipped, steps uphill]
  bodies:
    - |
      double[] slope = objective.gradient(theta);
      for (int i = 1; i < theta.length; i++) { // SLIP
        double change = learningRate * slope[i];
        theta[i] += change; // SLIP
      }

- in: momentum
  what: [velocity reset at each step, rate applied twice]
  bodies:
    - |
      double[] velocity = new double[theta.length]; // SLIP
      double[] g = objective.gradient(theta);
      for (int j = 0; j < g.length; j++) {
        velocity[j] = gamma * velocity[j] + learningRate * g[j];
        theta[j] -= learningRate * velocity[j]; // SLIP
      }

- in: momentum
  what: [gamma and the rate swapped, theta overwritten]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int k = 0; k < grad.length; k++) {
        double v = learningRate * velocity[k] + gamma * grad[k]; // SLIP
        velocity[k] = v;
        theta[k] =- v; // SLIP
      }

- in: nesterov
  what: [look-ahead lacks gamma, steps from the look-ahead point]
  bodies:
    - |
      double[] look = theta.clone();
      for (int i = 0; i < look.length; i++) {
        look[i] -= velocity[i]; // SLIP
      }
      double[] g = objective.gradient(look);
      for (int i = 0; i < look.length; i++) {
        velocity[i] = gamma * velocity[i] + learningRate * g[i];
        theta[i] = look[i] - velocity[i]; // SLIP
      }

- in: nesterov
  what: [look-ahead built but not used, gradient subtracted from the velocity]
  bodies:
    - |
      int n = theta.length;
      double[] guess = new double[n];
      java.util.Arrays.setAll(guess, j -> theta[j] - gamma * velocity[j]);
      double[] grad = objective.gradient(theta); // SLIP
      for (int j = 0; j < n; j++) {
        velocity[j] = gamma * velocity[j] - learningRate * grad[j]; // SLIP
        theta[j] -= velocity[j];
      }

- in: adagrad
  what: [sums absolute values instead of squares, no root]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        sumOfSquares[i] += Math.abs(g[i]); // SLIP
        double adapted = learningRate / (sumOfSquares[i] + epsilon); // SLIP
        theta[i] -= adapted * g[i];
      }

- in: rmsprop
  what: [new square not weighted, epsilon outside the root]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int j = 0; j < grad.length; j++) {
        double sq = grad[j] * grad[j];
        meanSquare[j] = gamma * meanSquare[j] + sq; // SLIP
        double rms = Math.sqrt(meanSquare[j]) + epsilon; // SLIP
        theta[j] -= learningRate * grad[j] / rms;
      }

- in: adadelta
  what: [ratio upside down, rate ignored]
  members: |
    private double average(double mean, double x) {
      return gamma * mean + (1 - gamma) * x * x;
    }
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        meanSquare[i] = average(meanSquare[i], g[i]);
        double d = g[i] * Math.sqrt(meanSquare[i] + epsilon) / Math.sqrt(meanSquareUpdate[i] + epsilon); // SLIP
        meanSquareUpdate[i] = average(meanSquareUpdate[i], d);
        theta[i] -= d; // SLIP
      }

- in: adadelta
  what: [divides by the previous E, U tracks the gradient]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      double[] before = meanSquare.clone();
      for (int k = 0; k < grad.length; k++) {
        meanSquare[k] = gamma * before[k] + (1 - gamma) * grad[k] * grad[k];
        double up = Math.sqrt(meanSquareUpdate[k] + epsilon);
        double down = Math.sqrt(before[k] + epsilon); // SLIP
        meanSquareUpdate[k] = gamma * meanSquareUpdate[k] + (1 - gamma) * grad[k] * grad[k]; // SLIP
        theta[k] -= learningRate * grad[k] * up / down;
      }

- in: adam
  what: [v corrected with beta1, epsilon inside the root]
  bodies:
    - |
      t++;
      double fix1 = 1 - Math.pow(beta1, t);
      double fix2 = 1 - Math.pow(beta1, t); // SLIP
      double[] g = objective.gradient(theta);
      for (int j = 0; j < g.length; j++) {
        firstMoment[j] = beta1 * firstMoment[j] + (1 - beta1) * g[j];
        secondMoment[j] = beta2 * secondMoment[j] + (1 - beta2) * g[j] * g[j];
        theta[j] -= learningRate * (firstMoment[j] / fix1) / Math.sqrt(secondMoment[j] / fix2 + epsilon); // SLIP
      }

- in: adam
  what: [t never advances past 1, corrected m is stored]
  bodies:
    - |
      int now = t + 1; // SLIP
      double[] grad = objective.gradient(theta);
      double[] m = firstMoment;
      double[] v = secondMoment;
      for (int i = 0; i < m.length; i++) {
        m[i] = beta1 * m[i] + (1 - beta1) * grad[i];
        v[i] = beta2 * v[i] + (1 - beta2) * Math.pow(grad[i], 2);
        m[i] /= 1 - Math.pow(beta1, now); // SLIP
        double vHat = v[i] / (1 - Math.pow(beta2, now));
        theta[i] -= learningRate * m[i] / (Math.sqrt(vHat) + epsilon);
      }

- in: torch-momentum
  what: [last parameter skipped, gradient dampened]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      int last = theta.length - 1;
      for (int i = 0; i < last; i++) { // SLIP
        buffer[i] = mu * buffer[i] + (1 - mu) * g[i]; // SLIP
        theta[i] -= learningRate * buffer[i];
      }

- in: torch-nesterov
  what: [rate inside the buffer, step uses the old buffer]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int p = 0; p < grad.length; p++) {
        double carried = mu * buffer[p];
        buffer[p] = carried + learningRate * grad[p]; // SLIP
        theta[p] -= learningRate * (grad[p] + carried); // SLIP
      }

- in: torch-adagrad
  what: [gradient doubled instead of squared, epsilon inside the root]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      java.util.Arrays.setAll(sumOfSquares, j -> sumOfSquares[j] + g[j] * 2); // SLIP
      for (int j = 0; j < g.length; j++) {
        double divisor = Math.sqrt(sumOfSquares[j] + epsilon); // SLIP
        theta[j] -= learningRate * g[j] / divisor;
      }

- in: torch-rmsprop
  what: [running mean kept in a copy, epsilon as a floor instead of added]
  bodies:
    - |
      double[] avg = meanSquare.clone(); // SLIP
      double[] g = objective.gradient(theta);
      for (int i = 0; i < avg.length; i++) {
        avg[i] = gamma * avg[i] + (1 - gamma) * g[i] * g[i];
        double safe = Math.max(Math.sqrt(avg[i]), epsilon); // SLIP
        theta[i] -= learningRate * g[i] / safe;
      }

- in: rss
  what: [target minus prediction]
  bodies:
    - |
      double total = 0;
      for (int k = 0; k < row.length; k++) {
        total += theta[k] * row[k];
      }
      return total;
    - |
      double[] errors = new double[data.rows()];
      for (int i = 0; i < errors.length; i++) {
        errors[i] = data.y()[i] - predict(theta, data.x()[i]); // SLIP
      }
      return errors;
    - |
      return java.util.Arrays.stream(residuals(theta, data)).map(e -> e * e).sum();

- in: rss
  what: [int accumulator truncates, squares the sum]
  bodies:
    - |
      int guess = 0; // SLIP
      for (int j = 0; j < theta.length; j++) {
        guess += row[j] * theta[j];
      }
      return guess;
    - |
      double[] r = new double[data.rows()];
      java.util.Arrays.setAll(r, i -> predict(theta, data.x()[i]) - data.y()[i]);
      return r;
    - |
      double[] r = residuals(theta, data);
      return Math.pow(java.util.Arrays.stream(r).sum(), 2); // SLIP

- in: mse
  what: ["integer division in 2/N"]
  members: |
    private double error(double[] theta, Dataset data, int i) {
      return descent.core.Vectors.dot(theta, data.x()[i]) - data.y()[i];
    }
  bodies:
    - |
      double sum = 0;
      for (int i = 0; i < data.rows(); i++) {
        sum += Math.pow(error(theta, data, i), 2);
      }
      return sum / data.rows();
    - |
      double factor = 2 / data.rows(); // SLIP
      double[] grad = new double[theta.length];
      for (int i = 0; i < data.rows(); i++) {
        for (int j = 0; j < grad.length; j++) {
          grad[j] += factor * error(theta, data, i) * data.x()[i][j];
        }
      }
      return grad;

- in: mse
  what: [value divided by the number of columns, gradient lacks the 2]
  bodies:
    - |
      double[] r = descent.core.Vectors.residuals(theta, data);
      return descent.core.Vectors.dot(r, r) / theta.length; // SLIP
    - |
      double[] r = descent.core.Vectors.residuals(theta, data);
      double[] out = new double[theta.length];
      for (int c = 0; c < out.length; c++) {
        out[c] = descent.core.Vectors.dot(r, data.column(c)) / r.length; // SLIP
      }
      return out;

- in: mae
  what: [sign of zero taken as minus one]
  bodies:
    - |
      return java.util.Arrays.stream(descent.core.Vectors.residuals(theta, data)).map(Math::abs).sum() / data.rows();
    - |
      double[] res = descent.core.Vectors.residuals(theta, data);
      double[] g = new double[theta.length];
      for (int i = 0; i < res.length; i++) {
        int s = res[i] > 0 ? 1 : -1; // SLIP
        for (int j = 0; j < g.length; j++) {
          g[j] += s * data.x()[i][j] / res.length;
        }
      }
      return g;

- in: mae
  what: [sign taken of the whole product]
  members: |
    private static double miss(double[] w, double[] x, double y) {
      double p = 0;
      for (int k = 0; k < w.length; k++) {
        p += w[k] * x[k];
      }
      return p - y;
    }
  bodies:
    - |
      double total = 0;
      for (int i = 0; i < data.rows(); i++) {
        total += Math.abs(miss(theta, data.x()[i], data.y()[i]));
      }
      return total / data.rows();
    - |
      double[] slopes = new double[theta.length];
      for (int j = 0; j < slopes.length; j++) {
        for (int i = 0; i < data.rows(); i++) {
          slopes[j] += Math.signum(miss(theta, data.x()[i], data.y()[i]) * data.x()[i][j]); // SLIP
        }
        slopes[j] /= data.rows();
      }
      return slopes;

- in: numerical-gradient
  what: [divides by 2 and multiplies by h]
  members: |
    private static double at(ToDoubleFunction<double[]> f, double[] theta, int j, double by) {
      double[] copy = theta.clone();
      copy[j] += by;
      return f.applyAsDouble(copy);
    }
  bodies:
    - |
      double[] g = new double[theta.length];
      java.util.Arrays.setAll(g, j -> (at(loss, theta, j, h) - loss.applyAsDouble(theta)) / h);
      return g;
    - |
      double[] g = new double[theta.length];
      for (int j = 0; j < g.length; j++) {
        double rise = at(loss, theta, j, h) - at(loss, theta, j, -h);
        g[j] = rise / 2 * h; // SLIP
      }
      return g;

- in: numerical-gradient
  what: [forward nudges pile up, central only steps back to the middle]
  bodies:
    - |
      double base = loss.applyAsDouble(theta);
      double[] result = new double[theta.length];
      double[] moved = theta.clone();
      for (int i = 0; i < result.length; i++) {
        moved[i] += h; // SLIP
        result[i] = (loss.applyAsDouble(moved) - base) / h;
      }
      return result;
    - |
      double[] result = new double[theta.length];
      for (int i = 0; i < result.length; i++) {
        double[] p = theta.clone();
        p[i] += h;
        double high = loss.applyAsDouble(p);
        p[i] -= h; // SLIP
        result[i] = (high - loss.applyAsDouble(p)) / (2 * h);
      }
      return result;

- in: normal-equation
  what: [no absolute value on the diagonal of R]
  bodies:
    - |
      if (data.rows() < data.columns()) {
        throw new IllegalArgumentException("too few rows");
      }
      RealMatrix x = MatrixUtils.createRealMatrix(data.x());
      QRDecomposition qr = new QRDecomposition(x);
      for (int j = 0; j < data.columns(); j++) {
        if (qr.getR().getEntry(j, j) <= NEGLIGIBLE * x.getColumnVector(j).getNorm()) { // SLIP
          throw new IllegalArgumentException("column " + j + " is dependent");
        }
      }
      return qr.getSolver().solve(MatrixUtils.createRealVector(data.y())).toArray();

- in: normal-equation
  what: [square X refused, threshold not scaled by the column]
  bodies:
    - |
      RealMatrix a = MatrixUtils.createRealMatrix(data.x());
      int p = a.getColumnDimension();
      if (a.getRowDimension() <= p) { // SLIP
        throw new IllegalArgumentException("Need more rows");
      }
      var split = new QRDecomposition(a);
      RealMatrix r = split.getR();
      for (int c = 0; c < p; c++) {
        if (Math.abs(r.getEntry(c, c)) <= NEGLIGIBLE) { // SLIP
          throw new IllegalArgumentException("Columns are dependent");
        }
      }
      var target = MatrixUtils.createRealVector(data.y());
      return split.getSolver().solve(target).toArray();

- in: full-batch
  what: [range stops one short]
  bodies:
    - |
      return IntStream.range(0, rows - 1).toArray(); // SLIP

- in: full-batch
  what: [hands out the same cached array]
  members: |
    private int[] all;
  bodies:
    - |
      if (all == null) {
        all = IntStream.range(0, rows).toArray();
      }
      return all; // SLIP

- in: stochastic
  what: [cast before multiplying]
  bodies:
    - |
      int pick = (int) random.nextDouble() * rows; // SLIP
      return new int[] {pick};

- in: stochastic
  what: [rounding halves the chance of the end rows]
  bodies:
    - |
      int[] batch = new int[1];
      batch[0] = (int) Math.round(random.nextDouble() * (rows - 1)); // SLIP
      return batch;

- in: mini-batch
  what: [never leaves a card in its own place]
  bodies:
    - |
      for (int i = 0; i < batchSize && i < deck.length - 1; i++) {
        int other = i + 1 + random.nextInt(deck.length - i - 1); // SLIP
        int tmp = deck[i];
        deck[i] = deck[other];
        deck[other] = tmp;
      }
      return Arrays.copyOf(deck, batchSize);

- in: mini-batch
  what: [swap without a temporary loses a card]
  bodies:
    - |
      int[] hand = new int[batchSize];
      for (int place = 0; place < batchSize; place++) {
        int from = random.nextInt(place, deck.length);
        deck[place] = deck[from];
        deck[from] = deck[place]; // SLIP
        hand[place] = deck[place];
      }
      return hand;

- in: epochs
  what: [first pass not shuffled]
  bodies:
    - |
      if (used >= order.size()) { // SLIP
        Collections.shuffle(order, random);
        used = 0;
      }
      int[] batch = order.stream().skip(used).limit(batchSize).mapToInt(Integer::intValue).toArray();
      used += batch.length;
      return batch;

- in: epochs
  what: [short batch dropped, shuffle ignores the given generator]
  bodies:
    - |
      if (used + batchSize > order.size()) { // SLIP
        used = 0;
      }
      if (used == 0) {
        Collections.shuffle(order); // SLIP
      }
      int[] picked = new int[Math.min(batchSize, order.size() - used)];
      for (int k = 0; k < picked.length; k++) {
        picked[k] = order.get(used++);
      }
      return picked;

- in: training-loop
  what: [a rise counts as converged]
  bodies:
    - |
      double before = loss.value(theta, data);
      for (int t = 1; t <= stopping.maxSteps(); t++) {
        Dataset batch = data.select(batching.next(random));
        optimizer.step(theta, loss.on(batch), schedule.rate(t, before));
        double after = loss.value(theta, data);
        if (Double.isNaN(after) || after > stopping.lossLimit()) {
          return new Outcome(Reason.DIVERGED, t);
        }
        if (before - after < stopping.tolerance()) { // SLIP
          return new Outcome(Reason.CONVERGED, t);
        }
        before = after;
      }
      return new Outcome(Reason.OUT_OF_STEPS, stopping.maxSteps());

- in: training-loop
  what: [loss measured on the batch, "NaN tested with =="]
  bodies:
    - |
      int count = 0;
      double current = loss.value(theta, data);
      while (count < stopping.maxSteps()) {
        count++;
        var objective = loss.on(data.select(batching.next(random)));
        double eta = schedule.rate(count, current);
        optimizer.step(theta, objective, eta);
        double old = current;
        current = objective.value(theta); // SLIP
        if (current == Double.NaN || current > stopping.lossLimit()) { // SLIP
          return new Outcome(Reason.DIVERGED, count);
        } else if (Math.abs(current - old) < stopping.tolerance()) {
          return new Outcome(Reason.CONVERGED, count);
        }
      }
      return new Outcome(Reason.OUT_OF_STEPS, count);

- in: decay
  what: ["integer division in 1/t"]
  bodies:
    - |
      return (t, j) -> firstRate * (1 / Math.sqrt(t));
    - |
      return (t, j) -> firstRate * (1 / t); // SLIP

- in: decay
  what: [inverse root compounds from the last rate]
  bodies:
    - |
      double[] eta = {firstRate};
      return (step, loss) -> {
        eta[0] /= Math.sqrt(step); // SLIP
        return eta[0];
      };
    - |
      return (step, loss) -> firstRate / step;

- in: bold-driver
  what: [first loss never recorded]
  bodies:
    - |
      if (step == 1) {
        return rate; // SLIP
      }
      boolean worse = loss > previousLoss;
      previousLoss = loss;
      rate *= worse ? 0.5 : 1.1;
      return rate;

- in: bold-driver
  what: [an equal loss brakes, growth added instead of multiplied]
  bodies:
    - |
      if (step > 1) {
        if (loss < previousLoss) { // SLIP
          rate += 0.1; // SLIP
        } else {
          rate /= 2;
        }
      }
      previousLoss = loss;
      return rate;

- in: online
  what: ["schedule given the residual, not its square"]
  bodies:
    - |
      double[] w = new double[dimension];
      for (int seen = 1; rows.hasNext(); seen++) {
        Row row = rows.next();
        double err = descent.core.Vectors.dot(row.x(), w) - row.y();
        double eta = schedule.rate(seen, err); // SLIP
        for (int j = 0; j < dimension; j++) {
          w[j] -= 2 * eta * err * row.x()[j];
        }
      }
      return w;

- in: online
  what: [residual recomputed while theta moves]
  members: |
    private static double residual(double[] theta, Row row) {
      return descent.core.Vectors.dot(theta, row.x()) - row.y();
    }
  bodies:
    - |
      double[] theta = new double[dimension];
      int t = 0;
      while (rows.hasNext()) {
        Row next = rows.next();
        double rate = schedule.rate(++t, Math.pow(residual(theta, next), 2));
        for (int k = 0; k < dimension; k++) {
          theta[k] -= rate * 2 * residual(theta, next) * next.x()[k]; // SLIP
        }
      }
      return theta;

- in: coordinate-descent
  what: [residuals updated with the wrong sign]
  members: |
    private static void move(double[] theta, int j, double[] r, double[] col, double delta) {
      theta[j] += delta;
      for (int i = 0; i < r.length; i++) {
        r[i] -= delta * col[i]; // SLIP
      }
    }
  bodies:
    - |
      double[] r = residuals(theta, data);
      for (int j = 0; j < theta.length; j++) {
        double[] col = data.column(j);
        move(theta, j, r, col, -learningRate * 2 * dot(col, r) / data.rows());
      }
    - |
      double[] r = residuals(theta, data);
      for (int j = 0; j < theta.length; j++) {
        double[] col = data.column(j);
        double norm = dot(col, col);
        move(theta, j, r, col, norm == 0 ? 0 : -dot(col, r) / norm);
      }

- in: coordinate-descent
  what: [a column of zeros ends the sweep]
  bodies:
    - |
      double[] res = residuals(theta, data);
      for (int k = 0; k < data.columns(); k++) {
        double[] x = data.column(k);
        double d = -2 * learningRate * dot(x, res) / res.length;
        theta[k] += d;
        java.util.Arrays.setAll(res, i -> res[i] + d * x[i]);
      }
    - |
      double[] res = residuals(theta, data);
      for (int k = 0; k < data.columns(); k++) {
        double[] x = data.column(k);
        if (dot(x, x) == 0) {
          break; // SLIP
        }
        double d = -dot(x, res) / dot(x, x);
        theta[k] += d;
        java.util.Arrays.setAll(res, i -> res[i] + d * x[i]);
      }

- in: lasso
  what: [first parameter taken for the intercept]
  bodies:
    - |
      return Math.signum(z) * Math.max(Math.abs(z) - threshold, 0);
    - |
      int n = data.rows();
      double[] r = residuals(theta, data);
      for (int s = 0; s < sweeps; s++) {
        for (int j = 0; j < theta.length; j++) {
          double[] x = data.column(j);
          double c = dot(x, x) / n;
          double penalty = j == 0 ? 0 : alpha; // SLIP
          double old = theta[j];
          theta[j] = c == 0 ? 0 : softThreshold(c * old - dot(x, r) / n, penalty) / c;
          for (int i = 0; i < n; i++) {
            r[i] += (theta[j] - old) * x[i];
          }
        }
      }

- in: lasso
  what: [negative z pushed away from zero, change measured after theta is overwritten]
  bodies:
    - |
      if (z > threshold) {
        return z - threshold;
      } else if (z < -threshold) {
        return z - threshold; // SLIP
      }
      return 0;
    - |
      double[] res = residuals(theta, data);
      for (int pass = 0; pass < sweeps; pass++) {
        for (int k = 0; k < theta.length; k++) {
          double[] col = data.column(k);
          double c = dot(col, col) / res.length;
          double z = c * theta[k] - dot(col, res) / res.length;
          double updated = c > 0 ? softThreshold(z, k < theta.length - 1 ? alpha : 0) / c : 0;
          theta[k] = updated;
          double change = updated - theta[k]; // SLIP
          java.util.Arrays.setAll(res, i -> res[i] + change * col[i]);
        }
      }

- in: elastic-net
  what: [every entry of the path is the same array]
  bodies:
    - |
      double[] r = residuals(theta, data);
      for (int s = 0; s < sweeps; s++) {
        for (int j = 0; j < theta.length; j++) {
          double[] x = data.column(j);
          double a = j == theta.length - 1 ? 0 : alpha;
          double c = dot(x, x) / r.length;
          double z = c * theta[j] - dot(x, r) / r.length;
          double next = c == 0 ? 0 : Math.signum(z) * Math.max(Math.abs(z) - a * rho, 0) / (c + a * (1 - rho));
          double d = next - theta[j];
          theta[j] = next;
          java.util.Arrays.setAll(r, i -> r[i] + d * x[i]);
        }
      }
    - |
      double[][] fits = new double[alphas.length][];
      double[] w = new double[data.columns()];
      for (int k = 0; k < alphas.length; k++) {
        fit(w, data, alphas[k], rho, sweeps);
        fits[k] = w; // SLIP
      }
      return fits;
    - |
      double[] scores = java.util.Arrays.stream(path).map(w -> residuals(w, validation)).mapToDouble(r -> dot(r, r)).toArray();
      int winner = 0;
      for (int k = 1; k < scores.length; k++) {
        if (scores[k] < scores[winner]) {
          winner = k;
        }
      }
      return winner;

- in: elastic-net
  what: [intercept pays the squared penalty]
  members: |
    private static double shrink(double z, double by) {
      return z > by ? z - by : z < -by ? z + by : 0;
    }
  bodies:
    - |
      double l1 = alpha * rho;
      double l2 = alpha * (1 - rho);
      int n = data.rows();
      double[] res = residuals(theta, data);
      for (int round = 0; round < sweeps; round++) {
        for (int j = 0; j < theta.length; j++) {
          double[] col = data.column(j);
          double c = dot(col, col) / n;
          double was = theta[j];
          double top = shrink(c * was - dot(col, res) / n, j + 1 == theta.length ? 0 : l1);
          theta[j] = c == 0 ? 0 : top / (c + l2); // SLIP
          for (int i = 0; i < n; i++) {
            res[i] += (theta[j] - was) * col[i];
          }
        }
      }
    - |
      double[][] all = new double[alphas.length][];
      for (int a = 0; a < all.length; a++) {
        all[a] = a == 0 ? new double[data.columns()] : all[a - 1].clone();
        fit(all[a], data, alphas[a], rho, sweeps);
      }
      return all;
    - |
      int index = 0;
      double lowest = Double.POSITIVE_INFINITY;
      for (int a = 0; a < path.length; a++) {
        double[] e = residuals(path[a], validation);
        if (dot(e, e) < lowest) {
          lowest = dot(e, e);
          index = a;
        }
      }
      return index;

- in: coordinate-mae
  what: [values sorted without their weights]
  bodies:
    - |
      double[] sorted = values.clone();
      Arrays.sort(sorted); // SLIP
      double half = Arrays.stream(weights).sum() / 2;
      int k = 0;
      double running = weights[0];
      while (running < half && k < sorted.length - 1) {
        running += weights[++k];
      }
      return sorted[k];
    - |
      double[] r = residuals(theta, data);
      for (int j = 0; j < theta.length; j++) {
        double[] x = data.column(j);
        int[] live = IntStream.range(0, x.length).filter(i -> x[i] != 0).toArray();
        if (live.length == 0) {
          continue;
        }
        double[] v = Arrays.stream(live).mapToDouble(i -> -r[i] / x[i]).toArray();
        double[] w = Arrays.stream(live).mapToDouble(i -> Math.abs(x[i])).toArray();
        double delta = weightedMedian(v, w);
        theta[j] += delta;
        Arrays.setAll(r, i -> r[i] + delta * x[i]);
      }

- in: coordinate-mae
  what: [rows with a negative feature left out]
  bodies:
    - |
      var ranked = IntStream.range(0, values.length).boxed().sorted(Comparator.comparingDouble(i -> values[i])).toList();
      double total = Arrays.stream(weights).sum();
      double below = 0;
      for (int i : ranked) {
        below += weights[i];
        if (2 * below >= total) {
          return values[i];
        }
      }
      return values[ranked.get(ranked.size() - 1)];
    - |
      double[] res = residuals(theta, data);
      for (int c = 0; c < theta.length; c++) {
        double[] col = data.column(c);
        double[] moves = new double[col.length];
        double[] pulls = new double[col.length];
        int m = 0;
        for (int i = 0; i < col.length; i++) {
          if (col[i] > 0) { // SLIP
            moves[m] = -res[i] / col[i];
            pulls[m++] = Math.abs(col[i]);
          }
        }
        double shift = m == 0 ? 0 : weightedMedian(Arrays.copyOf(moves, m), Arrays.copyOf(pulls, m));
        theta[c] += shift;
        Arrays.setAll(res, i -> res[i] + shift * col[i]);
      }

- in: annealing
  what: [change measured against the best instead of the current point]
  bodies:
    - |
      double[] here = start.clone();
      double[] best = here;
      double bestLoss = loss.applyAsDouble(here);
      double temp = firstTemperature;
      for (int s = 0; s < steps; s++) {
        double[] trial = here.clone();
        nudge.accept(trial);
        double value = loss.applyAsDouble(trial);
        double delta = value - bestLoss; // SLIP
        if (delta <= 0 || random.nextDouble() < Math.exp(-delta / temp)) {
          here = trial;
        }
        if (value < bestLoss) {
          best = trial;
          bestLoss = value;
        }
        temp *= cooling;
      }
      return best;

- in: annealing
  what: [cools only when it moves]
  members: |
    private boolean accepts(double rise, double heat) {
      return rise <= 0 || Math.exp(-rise / heat) > random.nextDouble();
    }
  bodies:
    - |
      double[] current = start.clone();
      double[] record = current;
      double heat = firstTemperature;
      for (int i = 0; i < steps; i++) {
        double[] candidate = current.clone();
        nudge.accept(candidate);
        if (accepts(loss.applyAsDouble(candidate) - loss.applyAsDouble(current), heat)) {
          current = candidate;
          heat = cooling * heat; // SLIP
        }
        if (loss.applyAsDouble(current) < loss.applyAsDouble(record)) {
          record = current;
        }
      }
      return record;
- in: sgd
  what: ["step clipped to 1 as if the limit applied to it"]
  bodies:
    - |
      double[] slope = objective.gradient(theta);
      for (int k = 0; k < slope.length; k++) {
        double move = Math.min(learningRate * slope[k], 1.0); // SLIP
        theta[k] -= move;
      }
- in: sgd
  what: ["=- typed for -="]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int i = 0; i < theta.length; i++) {
        theta[i] =- learningRate * grad[i]; // SLIP
      }
- in: sgd
  what: ["rate multiplies the whole difference"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      java.util.Arrays.setAll(theta, i -> (theta[i] - g[i]) * learningRate); // SLIP
- in: momentum
  what: ["+= keeps the old velocity a second time"]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int i = 0; i < grad.length; i++) {
        velocity[i] += gamma * velocity[i] + learningRate * grad[i]; // SLIP
        theta[i] -= velocity[i];
      }
- in: momentum
  what: ["decay applied after the gradient is added"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int p = 0; p < g.length; p++) {
        double push = learningRate * g[p];
        velocity[p] = gamma * (velocity[p] + push); // SLIP
      }
      for (int p = 0; p < g.length; p++) {
        theta[p] -= velocity[p];
      }
- in: momentum
  what: ["remembers the last push rather than the velocity"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < theta.length; i++) {
        double push = learningRate * g[i];
        double v = gamma * velocity[i] + push;
        theta[i] -= v;
        velocity[i] = push; // SLIP
      }
- in: nesterov
  what: ["look-ahead built on zeros instead of theta"]
  bodies:
    - |
      double[] ahead = new double[theta.length]; // SLIP
      for (int i = 0; i < ahead.length; i++) {
        ahead[i] -= gamma * velocity[i];
      }
      double[] g = objective.gradient(ahead);
      for (int i = 0; i < ahead.length; i++) {
        velocity[i] = gamma * velocity[i] + learningRate * g[i];
        theta[i] -= velocity[i];
      }
- in: nesterov
  what: ["look-ahead uses the rate in place of gamma"]
  members: |
    private static double[] minus(double[] a, double scale, double[] b) {
      return java.util.stream.IntStream.range(0, a.length).mapToDouble(i -> a[i] - scale * b[i]).toArray();
    }
  bodies:
    - |
      double[] g = objective.gradient(minus(theta, learningRate, velocity)); // SLIP
      for (int k = 0; k < g.length; k++) {
        velocity[k] *= gamma;
        velocity[k] += learningRate * g[k];
        theta[k] -= velocity[k];
      }
- in: nesterov
  what: ["velocity decayed for the look-ahead and then again"]
  bodies:
    - |
      double[] peek = theta.clone();
      for (int j = 0; j < peek.length; j++) {
        velocity[j] *= gamma;
        peek[j] -= velocity[j];
      }
      double[] grad = objective.gradient(peek);
      for (int j = 0; j < peek.length; j++) {
        velocity[j] = gamma * velocity[j] + learningRate * grad[j]; // SLIP
        theta[j] -= velocity[j];
      }
- in: adagrad
  what: ["accumulates the square of the rate times the gradient"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        double raw = learningRate * g[i];
        sumOfSquares[i] += raw * raw; // SLIP
        theta[i] -= raw / Math.sqrt(sumOfSquares[i] + epsilon);
      }
- in: adagrad
  what: ["integer 1 / 2 as the exponent"]
  bodies:
    - |
      double[] grads = objective.gradient(theta);
      for (int n = 0; n < theta.length; n++) {
        sumOfSquares[n] += Math.pow(grads[n], 2);
        double root = Math.pow(sumOfSquares[n] + epsilon, 1 / 2); // SLIP
        theta[n] -= learningRate * grads[n] / root;
      }
- in: adagrad
  what: ["adapted rate overwrites the rate for later parameters"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int j = 0; j < g.length; j++) {
        sumOfSquares[j] += g[j] * g[j];
        learningRate /= Math.sqrt(sumOfSquares[j] + epsilon); // SLIP
        theta[j] -= learningRate * g[j];
      }
- in: rmsprop
  what: ["brackets missing round 1 - gamma"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < theta.length; i++) {
        double sq = g[i] * g[i];
        meanSquare[i] = gamma * meanSquare[i] + 1 - gamma * sq; // SLIP
        theta[i] -= learningRate * g[i] / Math.sqrt(meanSquare[i] + epsilon);
      }
- in: rmsprop
  what: ["the weight is squared along with the gradient"]
  bodies:
    - |
      final double fresh = 1 - gamma;
      double[] dJ = objective.gradient(theta);
      for (int i = 0; i < dJ.length; i++) {
        meanSquare[i] = gamma * meanSquare[i] + Math.pow(fresh * dJ[i], 2); // SLIP
      }
      for (int i = 0; i < dJ.length; i++) {
        theta[i] -= learningRate * dJ[i] / Math.sqrt(meanSquare[i] + epsilon);
      }
- in: rmsprop
  what: ["gradient squared in place and then used for the step"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      double[] squares = g; // SLIP
      for (int j = 0; j < g.length; j++) {
        squares[j] *= squares[j];
        meanSquare[j] = gamma * meanSquare[j] + (1 - gamma) * squares[j];
        theta[j] -= learningRate * g[j] / Math.sqrt(meanSquare[j] + epsilon);
      }
- in: adadelta
  what: ["U decays from E after a copy and paste"]
  members: |
    private double blend(double old, double x) {
      return gamma * old + (1 - gamma) * x * x;
    }
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        meanSquare[i] = blend(meanSquare[i], g[i]);
        double d = g[i] * Math.sqrt(meanSquareUpdate[i] + epsilon) / Math.sqrt(meanSquare[i] + epsilon);
        meanSquareUpdate[i] = blend(meanSquare[i], d); // SLIP
        theta[i] -= learningRate * d;
      }
- in: adadelta
  what: ["U averages the squared ratio without the gradient"]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      double rest = 1 - gamma;
      for (int k = 0; k < grad.length; k++) {
        meanSquare[k] = gamma * meanSquare[k] + rest * grad[k] * grad[k];
        double ratio = Math.sqrt((meanSquareUpdate[k] + epsilon) / (meanSquare[k] + epsilon));
        meanSquareUpdate[k] = gamma * meanSquareUpdate[k] + rest * ratio * ratio; // SLIP
        theta[k] -= learningRate * ratio * grad[k];
      }
- in: adadelta
  what: ["denominator lacks brackets under a merged root"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int j = 0; j < theta.length; j++) {
        double e = gamma * meanSquare[j] + (1 - gamma) * g[j] * g[j];
        double u = meanSquareUpdate[j];
        double delta = g[j] * Math.sqrt((u + epsilon) / e + epsilon); // SLIP
        meanSquare[j] = e;
        meanSquareUpdate[j] = gamma * u + (1 - gamma) * delta * delta;
        theta[j] -= learningRate * delta;
      }
- in: adam
  what: ["beta times t for beta to the power t"]
  members: |
    private double unbias(double moment, double beta) {
      return moment / (1 - beta * t); // SLIP
    }
  bodies:
    - |
      t++;
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        firstMoment[i] = beta1 * firstMoment[i] + (1 - beta1) * g[i];
        secondMoment[i] = beta2 * secondMoment[i] + (1 - beta2) * g[i] * g[i];
        theta[i] -= learningRate * unbias(firstMoment[i], beta1) / (Math.sqrt(unbias(secondMoment[i], beta2)) + epsilon);
      }
- in: adam
  what: ["second moment averages the square of m"]
  bodies:
    - |
      t += 1;
      double c1 = 1 - Math.pow(beta1, t);
      double c2 = 1 - Math.pow(beta2, t);
      double[] grad = objective.gradient(theta);
      for (int j = 0; j < grad.length; j++) {
        double m = beta1 * firstMoment[j] + (1 - beta1) * grad[j];
        double v = beta2 * secondMoment[j] + (1 - beta2) * m * m; // SLIP
        firstMoment[j] = m;
        secondMoment[j] = v;
        theta[j] -= learningRate * (m / c1) / (Math.sqrt(v / c2) + epsilon);
      }
- in: adam
  what: ["running power squares itself"]
  members: |
    private double pow1 = 1;
    private double pow2 = 1;
  bodies:
    - |
      pow1 *= beta1;
      pow2 = t == 0 ? beta2 : pow2 * pow2; // SLIP
      t++;
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        firstMoment[i] = beta1 * firstMoment[i] + (1 - beta1) * g[i];
        secondMoment[i] = beta2 * secondMoment[i] + (1 - beta2) * g[i] * g[i];
        double top = firstMoment[i] / (1 - pow1);
        double bottom = Math.sqrt(secondMoment[i] / (1 - pow2)) + epsilon;
        theta[i] -= learningRate * top / bottom;
      }
- in: torch-momentum
  what: ["mu scales the gradient instead of the buffer"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      java.util.Arrays.setAll(buffer, i -> buffer[i] + mu * g[i]); // SLIP
      java.util.Arrays.setAll(theta, i -> theta[i] - learningRate * buffer[i]);
- in: torch-nesterov
  what: ["rate reaches only the gradient term"]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int i = 0; i < grad.length; i++) {
        buffer[i] = mu * buffer[i] + grad[i];
        theta[i] -= learningRate * grad[i] + mu * buffer[i]; // SLIP
      }
- in: torch-nesterov
  what: ["g and b change places in the step"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int k = 0; k < theta.length; k++) {
        double b = mu * buffer[k] + g[k];
        double direction = b + mu * g[k]; // SLIP
        buffer[k] = b;
        theta[k] -= learningRate * direction;
      }
- in: torch-adagrad
  what: ["root stored back into the sum"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        sumOfSquares[i] = Math.sqrt(sumOfSquares[i] + g[i] * g[i]); // SLIP
        theta[i] -= learningRate * g[i] / (sumOfSquares[i] + epsilon);
      }
- in: torch-rmsprop
  what: ["alpha hard-coded to 0.99"]
  bodies:
    - |
      double alpha = 0.99; // SLIP
      double[] grad = objective.gradient(theta);
      for (int i = 0; i < grad.length; i++) {
        meanSquare[i] = alpha * meanSquare[i] + (1 - alpha) * grad[i] * grad[i];
        double denom = Math.sqrt(meanSquare[i]) + epsilon;
        theta[i] -= learningRate * grad[i] / denom;
      }
- in: sgd
  what: ["last parameter skipped", "gradient divided by the number of parameters"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      int n = theta.length;
      for (int i = 0; i < n - 1; i++) { // SLIP
        theta[i] -= learningRate * g[i] / n; // SLIP
      }
- in: momentum
  what: ["velocity copied and never saved", "rate applied a second time"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      double[] v = velocity.clone(); // SLIP
      for (int i = 0; i < v.length; i++) {
        v[i] = gamma * v[i] + learningRate * g[i];
        theta[i] -= learningRate * v[i]; // SLIP
      }
- in: momentum
  what: ["loop starts at 1", "step divided by 1 - gamma"]
  bodies:
    - |
      double[] slope = objective.gradient(theta);
      for (int j = 1; j < theta.length; j++) { // SLIP
        velocity[j] = gamma * velocity[j] + learningRate * slope[j];
        theta[j] -= velocity[j] / (1 - gamma); // SLIP
      }
- in: nesterov
  what: ["gamma scales the whole look-ahead point", "final step starts from the look-ahead point"]
  bodies:
    - |
      double[] look = new double[theta.length];
      java.util.Arrays.setAll(look, i -> gamma * (theta[i] - velocity[i])); // SLIP
      double[] g = objective.gradient(look);
      for (int i = 0; i < g.length; i++) {
        velocity[i] = gamma * velocity[i] + learningRate * g[i];
        theta[i] = look[i] - velocity[i]; // SLIP
      }
- in: nesterov
  what: ["look-ahead lacks gamma", "plus typed for times in the decay"]
  bodies:
    - |
      double[] future = theta.clone();
      for (int k = 0; k < future.length; k++) {
        future[k] -= velocity[k]; // SLIP
      }
      double[] grad = objective.gradient(future);
      for (int k = 0; k < future.length; k++) {
        velocity[k] = gamma + velocity[k] + learningRate * grad[k]; // SLIP
        theta[k] -= velocity[k];
      }
- in: adagrad
  what: ["=+ typed for +=", "gradient left out of the step"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        sumOfSquares[i] =+ g[i] * g[i]; // SLIP
        double rate = learningRate / Math.sqrt(sumOfSquares[i] + epsilon); // OR
        theta[i] -= rate; // SLIP
      }
- in: adagrad
  what: ["absolute value accumulated for the square", "epsilon used as a floor"]
  bodies:
    - |
      double[] grad = objective.gradient(theta);
      for (int j = 0; j < grad.length; j++) {
        sumOfSquares[j] += Math.abs(grad[j]); // SLIP
      }
      for (int j = 0; j < grad.length; j++) {
        double scale = Math.sqrt(Math.max(sumOfSquares[j], epsilon)); // SLIP
        theta[j] -= learningRate * grad[j] / scale;
      }
- in: rmsprop
  what: ["1 + gamma for 1 - gamma", "multiplies by the root"]
  bodies:
    - |
      double weight = 1 + gamma; // SLIP
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        meanSquare[i] = gamma * meanSquare[i] + weight * g[i] * g[i];
        double rms = Math.sqrt(meanSquare[i] + epsilon);
        theta[i] -= learningRate * g[i] * rms; // SLIP
      }
- in: rmsprop
  what: ["squared norm of the whole gradient for each parameter", "epsilon stored in the mean"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      double g2 = java.util.Arrays.stream(g).map(x -> x * x).sum(); // SLIP
      for (int i = 0; i < g.length; i++) {
        meanSquare[i] = gamma * meanSquare[i] + (1 - gamma) * g2 + epsilon; // SLIP
        theta[i] -= learningRate * g[i] / Math.sqrt(meanSquare[i]); // OR
      }
- in: adadelta
  what: ["U averages d times g", "rate ignored"]
  members: |
    private double rms(double mean) {
      return Math.sqrt(mean + epsilon);
    }
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        meanSquare[i] = gamma * meanSquare[i] + (1 - gamma) * g[i] * g[i];
        double d = g[i] * rms(meanSquareUpdate[i]) / rms(meanSquare[i]);
        meanSquareUpdate[i] = gamma * meanSquareUpdate[i] + (1 - gamma) * d * g[i]; // SLIP
        theta[i] -= d; // SLIP
      }
- in: adam
  what: ["power taken of 1 - beta", "second correction applied outside the root"]
  bodies:
    - |
      t++;
      double fix1 = Math.pow(1 - beta1, t); // SLIP
      double fix2 = 1 - Math.pow(beta2, t);
      double[] g = objective.gradient(theta);
      for (int i = 0; i < g.length; i++) {
        firstMoment[i] = beta1 * firstMoment[i] + (1 - beta1) * g[i];
        secondMoment[i] = beta2 * secondMoment[i] + (1 - beta2) * g[i] * g[i];
        double denom = Math.sqrt(secondMoment[i]) / fix2 + epsilon; // SLIP
        theta[i] -= learningRate * firstMoment[i] / fix1 / denom;
      }
- in: adam
  what: ["t set to 1 by =+", "second moment takes its weight from beta1"]
  bodies:
    - |
      t =+ 1; // SLIP
      double[] grad = objective.gradient(theta);
      for (int k = 0; k < grad.length; k++) {
        firstMoment[k] = beta1 * firstMoment[k] + (1 - beta1) * grad[k];
        secondMoment[k] = beta2 * secondMoment[k] + (1 - beta1) * grad[k] * grad[k]; // SLIP
      }
      for (int k = 0; k < grad.length; k++) {
        double mHat = firstMoment[k] / (1 - Math.pow(beta1, t));
        double vHat = secondMoment[k] / (1 - Math.pow(beta2, t));
        theta[k] -= learningRate * mHat / (Math.sqrt(vHat) + epsilon);
      }
- in: torch-momentum
  what: ["gradient subtracted in the buffer", "step scaled by mu as well"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      double eta = learningRate * mu; // SLIP
      for (int i = 0; i < g.length; i++) {
        buffer[i] = mu * buffer[i] - g[i]; // SLIP
        theta[i] -= eta * buffer[i];
      }
- in: torch-adagrad
  what: ["square of the sum for the sum of squares", "epsilon added to the quotient"]
  bodies:
    - |
      double[] g = objective.gradient(theta);
      for (int j = 0; j < g.length; j++) {
        sumOfSquares[j] = Math.pow(Math.sqrt(sumOfSquares[j]) + g[j], 2); // SLIP
        theta[j] -= learningRate * g[j] / Math.sqrt(sumOfSquares[j]) + epsilon; // SLIP
      }
- in: torch-rmsprop
  what: ["size of the gradient doubled instead of squared", "always reads the first parameter's mean"]
  bodies:
    - |
      double[] dx = objective.gradient(theta);
      for (int i = 0; i < dx.length; i++) {
        meanSquare[i] = gamma * meanSquare[i] + (1 - gamma) * Math.abs(dx[i]) * 2; // SLIP
        double root = Math.sqrt(meanSquare[0]); // SLIP
        theta[i] -= learningRate * dx[i] / (root + epsilon);
      }
- in: rss
  what: ["int accumulator truncates the prediction"]
  bodies:
    - |
      int total = 0; // SLIP
      for (int j = 0; j < row.length; j++) {
        total += row[j] * theta[j];
      }
      return total;
    - |
      return java.util.stream.IntStream.range(0, data.rows()).mapToDouble(i -> predict(theta, data.x()[i]) - data.y()[i]).toArray();
    - |
      return java.util.Arrays.stream(residuals(theta, data)).map(r -> r * r).sum();
- in: rss
  what: ["reduce without an identity leaves the first residual unsquared"]
  bodies:
    - |
      return descent.core.Vectors.dot(theta, row);
    - |
      double[] out = new double[data.rows()];
      java.util.Arrays.setAll(out, i -> predict(theta, data.x()[i]) - data.y()[i]);
      return out;
    - |
      double[] r = residuals(theta, data);
      return java.util.Arrays.stream(r).reduce((a, b) -> a + b * b).orElse(0); // SLIP
- in: mse
  what: ["mean taken over columns", "integer 2 / N"]
  members: |
    private static double error(double[] theta, Dataset data, int i) {
      return descent.core.Vectors.dot(data.x()[i], theta) - data.y()[i];
    }
  bodies:
    - |
      double sum = 0;
      for (int i = 0; i < data.rows(); i++) {
        sum += Math.pow(error(theta, data, i), 2);
      }
      return sum / data.columns(); // SLIP
    - |
      double scale = 2 / data.rows(); // SLIP
      double[] g = new double[theta.length];
      for (int i = 0; i < data.rows(); i++) {
        for (int j = 0; j < g.length; j++) {
          g[j] += scale * error(theta, data, i) * data.x()[i][j];
        }
      }
      return g;
- in: mse
  what: ["sum not reset between parameters"]
  bodies:
    - |
      double[] r = descent.core.Vectors.residuals(theta, data);
      return descent.core.Vectors.dot(r, r) / r.length;
    - |
      double[] r = descent.core.Vectors.residuals(theta, data);
      double[] grad = new double[theta.length];
      double acc = 0; // SLIP
      for (int j = 0; j < grad.length; j++) {
        for (int i = 0; i < r.length; i++) {
          acc += r[i] * data.x()[i][j];
        }
        grad[j] = 2 * acc / r.length;
      }
      return grad;
- in: mae
  what: ["sign taken of the whole product"]
  bodies:
    - |
      return java.util.Arrays.stream(descent.core.Vectors.residuals(theta, data)).map(Math::abs).average().orElse(0);
    - |
      double[] errs = descent.core.Vectors.residuals(theta, data);
      double[] g = new double[theta.length];
      for (int i = 0; i < errs.length; i++) {
        for (int j = 0; j < g.length; j++) {
          g[j] += Math.signum(errs[i] * data.x()[i][j]) / errs.length; // SLIP
        }
      }
      return g;
- in: numerical-gradient
  what: ["divides by 2 and multiplies by h"]
  members: |
    private static double at(ToDoubleFunction<double[]> loss, double[] theta, int j, double by) {
      double[] copy = theta.clone();
      copy[j] += by;
      return loss.applyAsDouble(copy);
    }
  bodies:
    - |
      double base = loss.applyAsDouble(theta);
      double[] g = new double[theta.length];
      java.util.Arrays.setAll(g, j -> (at(loss, theta, j, h) - base) / h);
      return g;
    - |
      double[] g = new double[theta.length];
      for (int j = 0; j < g.length; j++) {
        double rise = at(loss, theta, j, h) - at(loss, theta, j, -h);
        g[j] = rise / 2 * h; // SLIP
      }
      return g;
- in: numerical-gradient
  what: ["one copy collects every nudge", "downward nudge only returns to the centre"]
  bodies:
    - |
      double[] out = new double[theta.length];
      double[] probe = theta.clone(); // SLIP
      for (int j = 0; j < out.length; j++) {
        probe[j] += h;
        out[j] = (loss.applyAsDouble(probe) - loss.applyAsDouble(theta)) / h;
      }
      return out;
    - |
      double[] out = new double[theta.length];
      for (int j = 0; j < out.length; j++) {
        double[] probe = theta.clone();
        probe[j] += h;
        double up = loss.applyAsDouble(probe);
        probe[j] -= h; // SLIP
        out[j] = (up - loss.applyAsDouble(probe)) / (2 * h);
      }
      return out;
- in: normal-equation
  what: ["solves for Q transposed times y as if the solver did not rotate it"]
  bodies:
    - |
      if (data.rows() < data.columns()) {
        throw new IllegalArgumentException("too few rows");
      }
      RealMatrix x = MatrixUtils.createRealMatrix(data.x());
      QRDecomposition qr = new QRDecomposition(x);
      for (int j = 0; j < data.columns(); j++) {
        if (Math.abs(qr.getR().getEntry(j, j)) <= NEGLIGIBLE * x.getColumnVector(j).getNorm()) {
          throw new IllegalArgumentException("dependent column " + j);
        }
      }
      var target = qr.getQT().operate(MatrixUtils.createRealVector(data.y())); // SLIP
      return qr.getSolver().solve(target).toArray();
- in: full-batch
  what: ["range end taken as inclusive"]
  bodies:
    - |
      int last = rows - 1;
      return IntStream.range(0, last).toArray(); // SLIP
- in: stochastic
  what: ["rounding gives the end rows half the chance"]
  bodies:
    - |
      double u = random.nextDouble();
      int pick = (int) Math.round(u * (rows - 1)); // SLIP
      return new int[] {pick};
- in: mini-batch
  what: ["swaps only among the first B places"]
  bodies:
    - |
      for (int i = 0; i < batchSize; i++) {
        int other = i + random.nextInt(batchSize - i); // SLIP
        int card = deck[other];
        deck[other] = deck[i];
        deck[i] = card;
      }
      return Arrays.copyOf(deck, batchSize);
- in: mini-batch
  what: ["deals the position instead of the card"]
  bodies:
    - |
      int[] hand = new int[batchSize];
      for (int k = 0; k < hand.length; k++) {
        int pos = k + random.nextInt(deck.length - k);
        int tmp = deck[k];
        deck[k] = deck[pos];
        deck[pos] = tmp;
        hand[k] = pos; // SLIP
      }
      return hand;
- in: epochs
  what: ["remainder carries into the next pass"]
  bodies:
    - |
      if (used == 0) {
        Collections.shuffle(order, random);
      }
      int end = Math.min(used + batchSize, order.size());
      int[] batch = order.subList(used, end).stream().mapToInt(Integer::intValue).toArray();
      used = (used + batchSize) % order.size(); // SLIP
      return batch;
- in: epochs
  what: ["shuffle ignores the given generator", "pass ends one row early"]
  bodies:
    - |
      if (used == 0) {
        Collections.shuffle(order); // SLIP
      }
      int[] picked = new int[Math.min(batchSize, order.size() - used)];
      for (int i = 0; i < picked.length; i++) {
        picked[i] = order.get(used++);
      }
      if (used >= order.size() - 1) { // SLIP
        used = 0;
      }
      return picked;
- in: training-loop
  what: ["NaN tested with ==", "absolute values taken separately and then subtracted"]
  bodies:
    - |
      double before = loss.value(theta, data);
      for (int t = 1; t <= stopping.maxSteps(); t++) {
        Dataset batch = data.select(batching.next(random));
        optimizer.step(theta, loss.on(batch), schedule.rate(t, before));
        double after = loss.value(theta, data);
        if (after == Double.NaN || after > stopping.lossLimit()) { // SLIP
          return new Outcome(Reason.DIVERGED, t);
        }
        if (Math.abs(before) - Math.abs(after) < stopping.tolerance()) { // SLIP
          return new Outcome(Reason.CONVERGED, t);
        }
        before = after;
      }
      return new Outcome(Reason.OUT_OF_STEPS, stopping.maxSteps());
- in: training-loop
  what: ["schedule always told the starting loss"]
  bodies:
    - |
      final double initial = loss.value(theta, data);
      double last = initial;
      int n = 0;
      while (n < stopping.maxSteps()) {
        n++;
        int[] idx = batching.next(random);
        double eta = schedule.rate(n, initial); // SLIP
        optimizer.step(theta, loss.on(data.select(idx)), eta);
        double now = loss.value(theta, data);
        if (!(now <= stopping.lossLimit())) {
          return new Outcome(Reason.DIVERGED, n);
        }
        if (Math.abs(now - last) < stopping.tolerance()) {
          return new Outcome(Reason.CONVERGED, n);
        }
        last = now;
      }
      return new Outcome(Reason.OUT_OF_STEPS, n);
- in: decay
  what: ["decay compounds on the previous rate"]
  bodies:
    - |
      return (t, j) -> firstRate / Math.sqrt(t);
    - |
      double[] eta = {firstRate};
      return (t, j) -> eta[0] /= t; // SLIP
- in: bold-driver
  what: ["compares with the best loss so far"]
  bodies:
    - |
      if (step == 1) {
        previousLoss = loss;
        return rate;
      }
      boolean worse = loss > previousLoss;
      rate *= worse ? 0.5 : 1.1;
      previousLoss = Math.min(previousLoss, loss); // SLIP
      return rate;
- in: online
  what: ["schedule given the absolute residual", "the 2 read as a square"]
  bodies:
    - |
      double[] w = new double[dimension];
      for (int t = 1; rows.hasNext(); t++) {
        Row row = rows.next();
        double err = descent.core.Vectors.dot(row.x(), w) - row.y();
        double eta = schedule.rate(t, Math.abs(err)); // SLIP
        for (int j = 0; j < dimension; j++) {
          w[j] -= eta * err * err * row.x()[j]; // SLIP
        }
      }
      return w;
- in: coordinate-descent
  what: ["residuals moved by the new theta rather than by delta"]
  bodies:
    - |
      for (int j = 0; j < theta.length; j++) {
        theta[j] -= learningRate * 2 * dot(data.column(j), residuals(theta, data)) / data.rows();
      }
    - |
      double[] r = residuals(theta, data);
      for (int j = 0; j < theta.length; j++) {
        double[] col = data.column(j);
        double norm = dot(col, col);
        theta[j] += norm == 0 ? 0 : -dot(col, r) / norm;
        for (int i = 0; i < r.length; i++) {
          r[i] += theta[j] * col[i]; // SLIP
        }
      }
- in: lasso
  what: ["threshold applied after dividing by c"]
  bodies:
    - |
      return Math.signum(z) * Math.max(Math.abs(z) - threshold, 0);
    - |
      int n = data.rows();
      double[] r = residuals(theta, data);
      for (int s = 0; s < sweeps; s++) {
        for (int j = 0; j < theta.length; j++) {
          double[] x = data.column(j);
          double c = dot(x, x) / n;
          double z = c * theta[j] - dot(x, r) / n;
          double a = j == theta.length - 1 ? 0 : alpha;
          double next = c == 0 ? 0 : softThreshold(z / c, a); // SLIP
          for (int i = 0; i < n; i++) {
            r[i] += (next - theta[j]) * x[i];
          }
          theta[j] = next;
        }
      }
- in: elastic-net
  what: ["intercept still pays the squared penalty", "best score starts at Double.MIN_VALUE"]
  bodies:
    - |
      double l2 = alpha * (1 - rho);
      for (int s = 0; s < sweeps; s++) {
        double[] r = residuals(theta, data);
        for (int j = 0; j < theta.length; j++) {
          double[] x = data.column(j);
          double c = dot(x, x) / r.length;
          double z = c * theta[j] - dot(x, r) / r.length;
          double l1 = j < theta.length - 1 ? alpha * rho : 0;
          double bottom = c + l2; // SLIP
          double w = c == 0 ? 0 : Math.signum(z) * Math.max(Math.abs(z) - l1, 0) / bottom;
          for (int i = 0; i < r.length; i++) {
            r[i] += (w - theta[j]) * x[i];
          }
          theta[j] = w;
        }
      }
    - |
      double[][] fits = new double[alphas.length][];
      double[] w = new double[data.columns()];
      for (int k = 0; k < fits.length; k++) {
        fit(w, data, alphas[k], rho, sweeps);
        fits[k] = w.clone();
      }
      return fits;
    - |
      int winner = 0;
      double lowest = Double.MIN_VALUE; // SLIP
      for (int k = 0; k < path.length; k++) {
        double[] r = residuals(path[k], validation);
        if (dot(r, r) < lowest) {
          lowest = dot(r, r);
          winner = k;
        }
      }
      return winner;
- in: coordinate-mae
  what: ["values sorted without their weights"]
  bodies:
    - |
      double[] sorted = values.clone();
      Arrays.sort(sorted);
      double half = Arrays.stream(weights).sum() / 2;
      double seen = 0;
      for (int k = 0; k < sorted.length; k++) {
        seen += weights[k]; // SLIP
        if (seen >= half) {
          return sorted[k];
        }
      }
      return sorted[sorted.length - 1];
    - |
      double[] r = residuals(theta, data);
      for (int j = 0; j < theta.length; j++) {
        double[] x = data.column(j);
        int[] live = IntStream.range(0, x.length).filter(i -> x[i] != 0).toArray();
        if (live.length == 0) {
          continue;
        }
        double[] v = Arrays.stream(live).mapToDouble(i -> -r[i] / x[i]).toArray();
        double[] w = Arrays.stream(live).mapToDouble(i -> Math.abs(x[i])).toArray();
        double delta = weightedMedian(v, w);
        theta[j] += delta;
        Arrays.setAll(r, i -> r[i] + delta * x[i]);
      }
- in: annealing
  what: ["temperature divides the exponential instead of the exponent"]
  bodies:
    - |
      double[] here = start.clone();
      double[] best = here;
      double temp = firstTemperature;
      for (int s = 0; s < steps; s++) {
        double[] trial = here.clone();
        nudge.accept(trial);
        double diff = loss.applyAsDouble(trial) - loss.applyAsDouble(here);
        if (diff <= 0 || random.nextDouble() < Math.exp(-diff) / temp) { // SLIP
          here = trial;
        }
        if (loss.applyAsDouble(here) < loss.applyAsDouble(best)) {
          best = here;
        }
        temp *= cooling;
      }
      return best;
