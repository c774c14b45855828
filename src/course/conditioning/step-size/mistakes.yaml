- id: no-factor-two
  edit: {"2 * dot(row, v)": "dot(row, v)"}
  says: Your H is XᵀX / N. The MSE's square brings a factor of 2.
- id: not-a-mean
  edit: {" / data.rows()": ""}
  says: Your H is that of the sum of squares. The MSE divides by N.
- id: not-normalised
  edit: {"entry / length": "entry"}
  says: Your v grows at every iteration, and the estimate with it. Bring it back to length 1 each time.
- id: length-for-estimate
  edit: {"return dot(v, timesHessian(data, v));": "return Math.sqrt(dot(timesHessian(data, v), timesHessian(data, v)));"}
  says: You return ‖Hv‖. That also tends to L, but the lesson asks for v·Hv.
- id: one-iteration-short
  edit: {"int k = 0; k < iterations": "int k = 1; k < iterations"}
  says: You make one iteration too few.
- id: limit-of-overshoot
  edit: {"return 2 / largest;": "return 1 / largest;"}
  says: At your limit the steepest error vanishes in one step. Beyond it θ overshoots, but an overshoot can still be smaller than the error was.
- id: best-for-the-steepest
  edit: {"return 2 / (largest + smallest);": "return 1 / largest;"}
  says: Your best rate is perfect for the steepest direction, and leaves the flattest slower than it need be. Both count.
- id: mean-of-the-rates
  edit: {"return 2 / (largest + smallest);": "return (1 / largest + 1 / smallest) / 2;"}
  says: You average the two directions' perfect rates, which can even diverge. Look for the rate at which their errors shrink alike.
- id: mean-over-the-longer-side
  edit: {"/ data.rows()": "/ Math.max(data.rows(), data.columns())"}
  says: Your L is too small when there are more columns than rows. N is always the number of rows.
