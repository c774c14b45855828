- id: by-logarithm
  edit: {"rise <= 0 || random.nextDouble() < Math.exp(-rise / temperature)": "rise <= -temperature * Math.log(1 - random.nextDouble())"}
- id: temperature-by-power
  edit: {"temperature *= cooling;": "temperature = firstTemperature * Math.pow(cooling, step + 1);", "random.nextDouble() <": "1 - random.nextFloat() <="}
