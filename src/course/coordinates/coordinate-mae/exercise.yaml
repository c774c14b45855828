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
    Sort the positions by their values, so that each weight stays with its value, and add weights up
    until you reach half. In sweep, drop the rows with a 0 in this column before you divide.
