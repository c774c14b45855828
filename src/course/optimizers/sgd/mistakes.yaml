- shared: [ascent, theta-unchanged, theta-overwritten, last-parameter-left-out,
    first-parameter-left-out, first-rate-kept, rate-ignored, gradient-inside-loop,
    theta-for-gradient]
  lacks: [rate-ignored, theta-for-gradient]
