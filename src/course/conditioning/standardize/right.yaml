- id: commons-math
  edit: {"Arrays.stream(column).sum() / column.length": "org.apache.commons.math3.stat.StatUtils.mean(column)", "Math.sqrt(mean(Arrays.stream(column).map(x -> Math.pow(x - mean, 2)).toArray()))": "Math.sqrt(org.apache.commons.math3.stat.StatUtils.populationVariance(column))"}
- id: multiplied-by-the-inverse
  edit: {"(row[j] - mean) / deviation": "1 / deviation * (row[j] - mean)", "Arrays.stream(column).allMatch(x -> x == column[0])": "Arrays.stream(column).distinct().count() == 1"}
