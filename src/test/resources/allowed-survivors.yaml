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
