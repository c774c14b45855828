# The prose and mathematics of the pages for losses and batchings. Their code and numbers are generated.
rss:
  math: ['r &= X\theta - y', 'J &= r^\top r']
  symbols: X has a row for each observation, y holds their targets, and r their residuals.
  libraries: In PyTorch this is `mse_loss` with `reduction="sum"`, from which the golden values come.
  source: A.-M. Legendre, Nouvelles méthodes pour la détermination des orbites des comètes, 1805
mse:
  math: ['r &= X\theta - y', 'J &= \frac{r^\top r}{N}', 'g &= \frac{2 X^\top r}{N}']
  symbols: X has the batch's N rows, y holds their targets, and g is the gradient.
  libraries: >-
    This is PyTorch's `mse_loss`, from which the golden values come. scikit-learn's lasso and elastic
    net minimise half of it, as do this course's. Halving a loss halves its gradient, and so the
    effect of SGD's rate.
  source: A.-M. Legendre, Nouvelles méthodes pour la détermination des orbites des comètes, 1805
mae:
  math: ['r &= X\theta - y', 'J &= \frac{1}{N} \sum_i \lvert r_i \rvert', 'g &= \frac{X^\top \mathrm{sign}(r)}{N}']
  symbols: X has the batch's N rows, y holds their targets, and g is a subgradient, with sign(0) = 0.
  libraries: >-
    This is PyTorch's `l1_loss`, from which the golden values come, kinks included. Any value from −1
    to 1 would be a valid sign(0).
  source: F. Y. Edgeworth, On Observations Relating to Several Quantities, 1887
full-batch:
  math: ['S &= \lbrace 0, 1, \dots, N - 1 \rbrace']
  symbols: S is the batch, and N the number of rows.
  libraries: In PyTorch, a `BatchSampler` of size N over a `SequentialSampler` gives this batch.
  source: A. Cauchy, Méthode générale pour la résolution des systèmes d'équations simultanées, 1847
stochastic:
  math: ['S &= \lbrace i \rbrace', 'P(i) &= \frac{1}{N}']
  symbols: S is the batch, and N the number of rows. Every step draws afresh.
  libraries: What libraries call SGD is the update rule. A shuffling PyTorch loader draws its rows as `epochs` does.
  source: H. Robbins and S. Monro, A Stochastic Approximation Method, 1951
mini-batch:
  math: ['\lvert S \rvert &= B', 'P(S) &= \binom{N}{B}^{-1}']
  symbols: S is the batch, of B distinct rows out of N. Every step draws afresh. The paper uses B = 32.
  libraries: A shuffling PyTorch loader draws as `epochs` does, so its batches within a pass share no row.
  source: R. Acharya and D. Pokharel, Algorithm 4 of https://arxiv.org/abs/2503.01507, whose runs draw this way
epochs:
  math: ['P(\pi) &= \frac{1}{N!}', 'S_k &= \lbrace \pi_i : kB \le i \lt \min(kB + B, N) \rbrace']
  symbols: π is an order of the N rows, drawn anew for each pass. Its batches count from k = 0, and have B rows or fewer.
  libraries: >-
    This is PyTorch's `BatchSampler` over a `RandomSampler`, from which the golden batch sizes come.
    With `drop_last=True` it discards the short batch.
  source: L. Bottou, Stochastic Gradient Descent Tricks, 2012
