// The pictures in the report that no control changes.
"use strict";

function drawFit() {
  const chosenRun = DATA.runs.find((run) => run.place.rank === 1);
  const values = DATA.predictions.flat();
  const ends = [Math.min(...values), Math.max(...values)];
  draw("fit", {
    title: `Predicted against actual, for ${DATA.subject}`,
    details: `By ${chosenRun.name}, at rate ${chosenRun.rate} and batch ${chosenRun.batch}. ${DETAILS}`,
    trigger: "item",
    x: { type: "value", name: `actual ${DATA.target}`, unit: DATA.unit, scale: true },
    y: { type: "value", name: `predicted ${DATA.target}`, unit: DATA.unit, scale: true },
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

function weightsName(column) {
  if (column === DATA.features.length) return `intercept (${DATA.target})`;
  return `weight of ${DATA.features[column]} (${DATA.target} per ${DATA.standardised ? "SD" : "unit"})`;
}

function drawSurface() {
  const { minimum, box, contours, paths, across, up } = DATA.surface;
  const lines = paths.map((path) => ({ name: path.optimizer, note: `at ${path.rate}`, points: path.points, colour: colourOf(path), dots: true }));
  const title = `Paths over the MSE of two weights, on ${DATA.subject}`;
  const map = contourMap({ title, box, contours, start: paths[0].points[0], minima: [minimum], lines }, weightsName(across), weightsName(up));
  draw("surface", { ...map, details: "Full batches, with any other weights held at their best. The momentum is 0.9." });
}

// Past two rounds of colours, lines cannot be told apart, so only the largest weights are named.
function drawPenalty() {
  const { alphas, thetas, rho } = DATA.penalty;
  const { axis, at } = logAxis("α", alphas.at(-1), alphas[0]);
  const size = (j) => Math.abs(thetas.at(-1)[j]);
  const named = 2 * COLOURS;
  const lines = [...DATA.features.keys()].sort((a, b) => size(b) - size(a)).map((j, place) => ({
    points: alphas.map((alpha, k) => [at(alpha), thetas[k][j], thetas[k][j], alpha]),
    ...(place < named ? { name: DATA.features[j], colour: place, dash: DASHES[Math.floor(place / COLOURS)] } : { backdrop: true, colour: "rule" }),
  }));
  const rest = lines.length > named ? ` The ${named} largest of ${lines.length} are named, and the others are grey.` : "";
  const details = `The weights of the standardised features as the penalty α weakens. ρ is ${rho}.${rest}`;
  byId("penalty-note").textContent = details;
  draw("penalty", { title: `The elastic-net path on ${DATA.subject}`, details, x: { ...axis, inverse: true }, y: { type: "value", name: `weight (${DATA.target} per SD)`, unit: DATA.unit }, lines });
}

if (DATA.predictions.length) drawFit();
drawShapes();
drawSurface();
if (DATA.penalty) drawPenalty();

// A closed case would be missing from the paper.
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((each) => (each.open = true)));
