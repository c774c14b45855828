// The pictures in the report that no control changes.
"use strict";

function drawFit() {
  const values = DATA.predictions.flat();
  const ends = [Math.min(...values), Math.max(...values)];
  draw("fit", {
    title: `Predicted against actual, for ${DATA.subject}. ${byId("advice").textContent}`,
    trigger: "item",
    x: { type: "value", name: "actual", scale: true },
    y: { type: "value", name: "predicted", scale: true },
    lines: [
      { name: "exact", colour: "faint", dash: "dashed", points: ends.map((end) => [end, end]) },
      { name: "predicted", note: `for ${DATA.predictions.length} validation rows`, colour: 0, scatter: true, points: DATA.predictions },
    ],
  });
}

function drawShapes() {
  const curve = (f) => Array.from({ length: 81 }, (_, i) => (i - 40) / 20).map((r) => [r, f(r)]);
  const lines = [
    { name: "squared error", colour: 0, points: curve((r) => r * r) },
    { name: "absolute error", colour: 1, dash: "dashed", points: curve(Math.abs) },
  ];
  draw("shapes", { title: "The two losses of one residual", x: { type: "value", name: "residual" }, y: { type: "value", name: "loss" }, lines });
}

function drawSurface() {
  const { minimum, box, contours, paths, feature } = DATA.surface;
  const lines = paths.map((path) => ({ name: path.optimizer, note: `at ${path.rate}`, points: path.points, colour: colourOf(path), dots: true }));
  const title = `Paths over the MSE of one feature, on ${DATA.subject}`;
  draw("surface", contourMap({ title, box, contours, start: paths[0].points[0], minima: [minimum], lines }, `weight of ${DATA.features[feature]}`, "intercept"));
}

function drawPenalty() {
  const { alphas, thetas, rho } = DATA.penalty;
  const { axis, at } = logAxis("α", alphas.at(-1), alphas[0]);
  const lines = DATA.features.map((name, j) => ({
    name,
    colour: j,
    dash: DASHES[Math.floor(j / COLOURS) % DASHES.length],
    points: alphas.map((alpha, k) => [at(alpha), thetas[k][j], thetas[k][j], alpha]),
  }));
  byId("penalty-note").textContent = `The weights of the standardised features, on the same rows, as the penalty α weakens. ρ is ${rho}.`;
  draw("penalty", { title: `The elastic-net path at ρ = ${rho}, on ${DATA.subject}`, x: { ...axis, inverse: true }, y: { type: "value", name: "weight" }, lines });
}

if (DATA.predictions.length) drawFit();
drawShapes();
drawSurface();
if (DATA.penalty) drawPenalty();

// A closed case would be missing from the paper.
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((each) => (each.open = true)));
