- id: powers
  edit: {"/ Math.sqrt(step)": "* Math.pow(step, -0.5)", "/ step": "* (1.0 / step)"}
- id: anonymous-class
  bodies:
    - return (t, loss) -> inverse(firstRate).rate(t, loss) * Math.sqrt(t);
    - return new Schedule() { public double rate(int t, double loss) { return firstRate / t; } };
