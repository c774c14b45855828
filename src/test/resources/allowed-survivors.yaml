# Edits that pass the checks and differ from the solution, but are let through.
# Each key is a pattern for the start of "exercise/answer: the edit", and its value is the reason.
? '\S+ .*Require\.'
: The constructor's tests of its arguments are given in the stub, so nobody writes them.
? '\S+ .*Math\.min\(1, (epsilon|weightDecay)\)'
: It differs only where ε or λ is above 1, and the lessons have both as small numbers.
? 'mini-batch/\S+ (Run the loop the other way|Write `place < deck.length`)'
: It uses the generator in another way, and every set of rows is still equally likely.
? 'annealing/\S+ Write `(==` in place of the `<=|1 - random.nextDouble\(\)|Math.sqrt\(rise\) <= 0|Math.abs\(rise\) <= 0|rise \* rise <= 0|Math.pow\(rise, steps?\) <= 0|rise \+ (cooling|temperature) <= 0)'
: It draws at other times or the other way round. For a fall exp(−Δ/T) is above 1, so every chance is the same.
? 'annealing/\S+ Write `<=` in place of the `<` after `loss.applyAsDouble\(theta\)'
: Of two points with the same loss, either is the best.
? 'coordinate-mae/\S+ Write `(Math.abs\()?column\[i\]\)? / (\w+\.length|data\.\w+\(\))`'
: All the weights are scaled alike. Rounding then breaks an exact tie, between two moves with the same loss.
? 'coordinate-mae/\S+ Move the statement that begins on this line to just (before|after) line 48'
: It works the residuals out afresh, which changes only their rounding.
? 'lbfgs/\S+ Add `last(Theta|Gradient) = \w\.clone\(\);`'
: It shows only if remember or direction is called from outside between two steps, of which the lesson says nothing.
? 'fista/\S+ Write `[^`]*(0 / rate|z [*/] rate)'
: It differs only at a rate of 0, which is no step at all.
? 'warmup-cosine/\S+ Write `Math.max\(total - warmup, warmup\)`'
: This is in the constructor, which is given in the stub.
? 'stochastic/\S+ Write `(\(1 - random.nextDouble\(\)\)|random.nextInt\(0, rows\))`'
: It uses the generator in another way, and every row is still equally likely.
? 'epochs/(drawn-from-what-is-left|fisher-yates): (Run the loop the other way|Write `0` in place of `1`)'
: It uses the generator in another way, and every order is still equally likely.
? 'full-batch/last-row-first: '
: These are the same rows in another order, and a batch is a set.
? 'mini-batch/(one-too-many|epochs-rule): '
: Each of these mends the mistake. One spare swap, or a shuffle of all the rows for each batch, is still fair.
? 'coordinate-mae/tree-map: (Write `[*/]=`|Move the statement)'
: The edited code gives way to the solution's own, or works the residuals out afresh. Only underflow and rounding differ.
? 'coordinate-descent/divided-by-length: Write `Math.pow\(Math.sqrt\(size\), 2\)`'
: It mends the mistake, and leaves 2e-16 where the solution's rounding happens to leave 0.
? 'svrg/full-gradient-row-by-row: Run the loop the other way'
: It adds the same terms in another order, where they nearly cancel.
? 'huber/tiny-residuals-dropped: Write `(Math\.)?sqrt'
: The cut-off that is left costs far less than the 1e-10 to which results must agree.
? 'annealing/(by-logarithm|temperature-by-power): Write `(\*` in place of the `-` after `1|(1 - )?\(?(1 - )?random.next\w+\(\)\)?`)'
: A uniform draw and 1 less that draw are alike.
? 'annealing/chance-complemented: Write `1 - Math.exp'
: It mends the mistake, by taking the other end of the draw.
