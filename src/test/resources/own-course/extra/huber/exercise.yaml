format: 1
title: The Huber loss
class: Huber
needs: [mse]
lesson: |
  A row costs r²/2 up to |r| = 1, and |r| − 1/2 beyond. The loss is the mean over the rows.
