- id: three-branches
  edit: {"double k = agreement > 0 ? etaplus : agreement < 0 ? etaminus : 1;": "if (agreement > 0) { stepSize[j] *= etaplus; } else if (agreement < 0) { stepSize[j] *= etaminus; }", "k * stepSize[j]": "stepSize[j]"}
- id: signs-only
  edit: {"g[j] * previous[j]": "Math.signum(g[j]) * previous[j]", "? 0 : g[j]": "? 0 : Math.signum(g[j])", "Math.signum(previous[j])": "previous[j]"}
- shared: [backwards-with-debugging]
