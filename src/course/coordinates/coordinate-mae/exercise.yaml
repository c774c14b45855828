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
scene:
  view: crease
  says: >-
    The loss falls from {first} to {loss}, and stalls there above 0: in the diagonal crease, every
    move along an axis is uphill.
  holds: loss > 0.5
