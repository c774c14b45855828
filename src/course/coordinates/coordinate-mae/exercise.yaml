format: 1
title: Coordinate descent on the MAE
class: CoordinateMae
order: 4
points: 15
hints:
  - For the median, visit the values from the smallest up, adding their weights as you go.
  - >-
    To keep values and weights paired, sort an Integer[] of indices: Arrays.sort(order,
    Comparator.comparingDouble(i -> values[i])).
  - >-
    Return the first value at which the running weight is >= half the total. In sweep, pass it -r[i]
    / column[i] and Math.abs(column[i]) for the rows where column[i] != 0.
