- id: carried-square
  edit: {"dot(r, r) / before": "-dot(r, ad) / dot(d, ad)"}
- id: breaks-out
  edit: {" && dot(r, r) > 1e-30 * dot(b, b); t++) {": "; t++) { if (Math.sqrt(dot(r, r)) <= 1e-15 * Math.sqrt(dot(b, b))) { break; }"}
- id: product-before-the-test
  edit: {" && dot(r, r) > 1e-30 * dot(b, b)": "", "double before = dot(r, r);": "double before = dot(r, r); if (!(before / dot(b, b) > 1e-30)) { break; }"}
