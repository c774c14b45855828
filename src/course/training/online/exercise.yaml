format: 1
title: Online learning
class: Online
order: 4
points: 10
hints:
  - >-
    The loop is while (rows.hasNext()), with one call of rows.next() inside, and a counter that is 1
    for the first row.
  - >-
    For each row you need two inner loops: one computes r from the θ that you have, and only then
    the other moves θ.
  - >-
    Work out r once for each row, before any parameter moves. The schedule is asked once for each
    row too, and the first row is t = 1.
scene:
  view: stream
  says: Without keeping a row, you go from {first} away after 10 rows to {last} after 30,000.
  holds: last < first / 10
