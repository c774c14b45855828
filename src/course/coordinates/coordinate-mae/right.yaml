- id: tree-map
  edit:
    "Integer[] order =": "var sorted = new java.util.TreeMap<Double, Double>(); double left = 0;
      for (int n = 0; n < values.length; n++) { sorted.merge(values[n], weights[n], Double::sum); left += weights[n] / 2; }
      for (var entry : sorted.entrySet()) if ((left -= entry.getValue()) <= 0) return entry.getKey(); Integer[] order ="
- shared: [fused]
