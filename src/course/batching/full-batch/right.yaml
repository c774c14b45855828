- id: loop
  bodies: ["int[] all = new int[rows]; for (int i = 0; i < rows; i++) all[i] = i; return all;"]
- id: last-row-first
  edit: {".toArray()": ".map(i -> rows - 1 - i).toArray()"}
