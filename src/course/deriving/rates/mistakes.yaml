- id: safe-rate
  edit: {"2 / (mu + l)": "1 / l"}
  says: Your descent has a safe rate, but not the best. It clears the steepest error at once, and leaves the flattest to crawl.
- id: error-for-loss
  edit: {"(2 * Math.log(shrink))": "Math.log(shrink)"}
  says: Your descent goes on until e has reached the target. The loss goes as e², and gets there sooner.
- id: rounded-down
  edit: {"(int) Math.ceil(Math.log(target)": "(int) (Math.log(target)"}
  says: Your descent is one step short. Part of a step must be rounded up.
- id: pace-alone
  edit: {"(1 + (1 + root) * steps) * ": ""}
  says: Your momentum forecast counts on e shrinking as zᵏ from the start. Where the two roots are equal, e first grows.
- id: root-for-gamma
  edit: {"rate, root * root, steps": "rate, root, steps"}
  says: Your γ is the size of a root z. The product of the two roots says what it should be.
- id: no-root-of-kappa
  edit: {"(Math.sqrt(l) - Math.sqrt(mu)) / (Math.sqrt(l) + Math.sqrt(mu))": "(l - mu) / (l + mu)"}
  says: Your momentum is no faster than descent. A smaller γ still gives every λ two roots of equal size.
- id: chebyshev-on-the-loss
  edit: {"1 / Math.sqrt(target)": "1 / target"}
  says: Your conjugate gradients go on until e has reached the target. The loss goes as e², and gets there sooner.
