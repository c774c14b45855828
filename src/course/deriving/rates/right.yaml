- id: by-trying-it-out
  bodies:
    - >-
      double rate = 1 / (mu / 2 + l / 2), loss = 1;
      int steps = 0;
      for (; loss > target; steps++) { loss *= (1 - rate * l) * (1 - rate * l); }
      return new Forecast(rate, 0, steps);
    - >-
      double rate = 4 / Math.pow(Math.sqrt(l) + Math.sqrt(mu), 2), gamma = Math.pow(1 - Math.sqrt(rate * mu), 2), e = 1, before = 1;
      int steps = 0;
      for (; e * e > target; steps++) { double next = (1 + gamma - rate * l) * e - gamma * before; before = e; e = next; }
      return new Forecast(rate, gamma, steps);
    - >-
      double x = (l + mu) / (l - mu), value = x, before = 1;
      int steps = 1;
      for (; value * value * target < 1; steps++) { double next = 2 * x * value - before; before = value; value = next; }
      return steps;
- id: by-the-textbook-bound
  edit: {"FastMath.acosh(1 / Math.sqrt(target)) / FastMath.acosh(x)": "Math.log(2 / Math.sqrt(target)) / Math.log((Math.sqrt(l / mu) + 1) / (Math.sqrt(l / mu) - 1))"}
