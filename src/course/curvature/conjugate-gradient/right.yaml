- id: carried-square
  edit: {"dot(r, r) / before": "-dot(r, ad) / dot(d, ad)"}
- id: breaks-out
  edit: {" && dot(r, r) > 1e-30 * dot(b, b); t++) {": "; t++) { if (Math.sqrt(dot(r, r)) <= 1e-15 * Math.sqrt(dot(b, b))) { break; }"}
