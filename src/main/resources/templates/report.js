// Fills the report from DATA, with the functions of charts.js.
"use strict";

const OPTIMIZERS = [...new Set(DATA.runs.map((run) => run.optimizer))];
const CONSTANT = ["sgd", "momentum", "nesterov"];
const chosen = (id) => document.getElementById(id).value;
const colourOf = (optimizer) => COLOURS[OPTIMIZERS.indexOf(optimizer)];
const cost = (run, updates) => (chosen("unit") === "updates" ? updates : updates * run.batch);

function offer(id, values, preferred) {
  const select = document.getElementById(id);
  select.append(...values.map((value) => new Option(value, value, false, value === preferred)));
}

// A diverging curve would flatten all the others, so the axis makes room for its start alone.
function drawRuns(id, runs, style, floor = DATA.floor, metric = DATA.metric) {
  const starts = runs.map((run) => run.losses[0]).filter((loss) => loss > 0);
  const peaks = runs.filter((run) => !run.diverged).map((run) => Math.max(...run.losses));
  const headroom = runs.some((run) => run.diverged) ? 100 : 1;
  const top = 10 ** Math.ceil(Math.log10(Math.max(headroom * Math.min(...starts, 1e30), ...peaks)));
  const lowest = Math.min(floor || top, ...runs.map((run) => Math.min(...run.losses)));
  const bottom = 10 ** Math.floor(Math.log10(Math.min(top / 10, Math.max(lowest, top * 1e-16))));
  const lines = runs.map((run) => {
    const points = run.losses.map((loss, i) => [cost(run, DATA.steps[i]), Math.max(loss, bottom)]);
    const line = { points, dots: points.length === 1, ...style(run) };
    if (run.diverged) {
      line.name += ` ✕ diverged at ${run.steps + 1}`;
      line.cross = [(points.find(([, loss]) => loss > top) || [cost(run, run.steps + 1)])[0], top];
    }
    return line;
  });
  lines.push({ backdrop: true, points: [], colour: "#555", floor: Math.max(floor, bottom) });
  draw(id, lines, { type: "log", name: chosen("unit"), min: "dataMin", max: "dataMax" }, { type: "log", name: `validation ${metric}`, min: bottom, max: top });
}

function drawComparisons() {
  const batch = DATA.runs.filter((run) => String(run.batch) === chosen("batch"));
  const setting = batch.filter((run) => String(run.rate) === chosen("rate"));
  const byName = (run) => ({ name: run.name, colour: colourOf(run.optimizer), dash: run.name.endsWith(" 0.1") ? "dashed" : "solid" });
  const rateColour = (run) => COLOURS[DATA.rates.indexOf(run.rate) % COLOURS.length];
  drawRuns("constant", setting.filter((run) => CONSTANT.includes(run.optimizer)), byName);
  drawRuns("adaptive", setting.filter((run) => !CONSTANT.includes(run.optimizer)), byName);
  drawRuns("duel", batch.filter((run) => ["adam", "nesterov 0.9"].includes(run.name)), (run) => ({
    name: `${run.name}, rate ${run.rate}`,
    colour: rateColour(run),
    dash: run.optimizer === "adam" ? "solid" : "dashed",
  }));
  drawRuns("each", DATA.runs.filter((run) => run.name === chosen("optimizer")), (run) => ({
    name: `batch ${run.batch}, rate ${run.rate}`,
    colour: rateColour(run),
    dash: DASHES[(DATA.batches.length - 1 - DATA.batches.indexOf(run.batch)) % DASHES.length],
  }));
  const byLoss = (run) => ({ name: run.name, colour: colourOf(run.optimizer), dash: run.name.endsWith("MAE") ? "dashed" : "solid" });
  drawRuns("losses", DATA.bothLosses, byLoss, DATA.closedForm, "MSE");
}

const COLUMNS = [
  { title: () => "Optimizer", value: (run) => run.name, show: (run) => run.name },
  { title: () => "Batch", value: (run) => run.batch, show: (run) => run.batch },
  { title: () => "Rate", value: (run) => run.rate, show: (run) => run.rate },
  { title: () => `Settles after (${chosen("unit")})`, value: (run) => cost(run, run.settles ?? Infinity), show: (run) => (run.settles ? cost(run, run.settles).toLocaleString("en") : "–") },
  { title: () => `Mean ${DATA.metric}`, value: (run) => run.mean ?? Infinity, show: (run) => (run.diverged ? "–" : format(run.mean)) },
  { title: () => `Final ${DATA.metric}`, value: (run) => run.last ?? Infinity, show: (run) => (run.diverged ? `✕ at ${run.steps + 1}` : format(run.last, 5)) },
];
let order = { column: COLUMNS[3], sign: 1 };

function drawRanking() {
  const compare = ({ value }, a, b) => (value(a) < value(b) ? -1 : Number(value(a) > value(b)));
  const runs = [...DATA.runs].sort((a, b) => order.sign * compare(order.column, a, b) || compare(COLUMNS[4], a, b));
  const header = element("tr");
  for (const column of COLUMNS) {
    const cell = header.appendChild(element("th"));
    cell.setAttribute("aria-sort", column !== order.column ? "none" : order.sign > 0 ? "ascending" : "descending");
    cell.appendChild(element("button", column.title())).onclick = () => {
      order = { column, sign: column === order.column ? -order.sign : 1 };
      drawRanking();
    };
  }
  const rows = runs.map((run) => {
    const row = element("tr");
    row.append(...COLUMNS.map((column) => element("td", column.show(run))));
    return row;
  });
  document.getElementById("ranking").replaceChildren(header, ...rows);
}

function drawShapes() {
  const curve = (f) => Array.from({ length: 81 }, (_, i) => (i - 40) / 20).map((r) => [r, f(r)]);
  const lines = [
    { name: "squared error", colour: COLOURS[0], points: curve((r) => r * r) },
    { name: "absolute error", colour: COLOURS[1], dash: "dashed", points: curve(Math.abs) },
  ];
  draw("shapes", lines, { type: "value", name: "residual" }, { type: "value", name: "loss" });
  const { batch, rate } = DATA.bothLosses[0];
  document.getElementById("losses-note").textContent = `Trained on each, at batch ${batch} and rate ${rate}, and judged by the MSE.`;
}

// A contour of the MSE is an ellipse: the points at which (θ − minimum)ᵀ gram (θ − minimum) is equal.
function drawSurface() {
  const { minimum, gram, paths, feature } = DATA.surface;
  const height = (u, v) => gram[0][0] * u * u + 2 * gram[0][1] * u * v + gram[1][1] * v * v;
  const start = paths.sgd[0];
  const reach = Math.sqrt(height(start[0] - minimum[0], start[1] - minimum[1]));
  const contours = Array.from({ length: 12 }, (_, level) => ({
    backdrop: true,
    colour: "#ccc",
    points: Array.from({ length: 181 }, (_, i) => {
      const [u, v] = [Math.cos((i * Math.PI) / 90), Math.sin((i * Math.PI) / 90)];
      const radius = (reach * (level + 1)) / 8 / Math.sqrt(height(u, v) + 1e-12);
      return [minimum[0] + radius * u, minimum[1] + radius * v];
    }),
  }));
  const lines = Object.entries(paths).map(([name, points]) => ({ name, points, colour: colourOf(name), dots: true }));
  const range = (k) => {
    const values = [minimum, ...lines.flatMap((line) => line.points)].map((point) => point[k]).filter(Number.isFinite);
    const margin = 0.1 * (Math.max(...values) - Math.min(...values)) || 1;
    const axisLabel = { showMinLabel: false, showMaxLabel: false, formatter: (value) => format(value, 3) };
    return { type: "value", min: Math.min(...values) - margin, max: Math.max(...values) + margin, splitLine: { show: false }, axisLabel };
  };
  draw("surface", [...contours, ...lines], { ...range(0), name: `weight of ${DATA.features[feature]}` }, { ...range(1), name: "intercept" }, "item");
}

function drawPenalty() {
  const { alphas, thetas, rho } = DATA.penalty;
  const lines = DATA.features.map((name, j) => ({
    name,
    colour: COLOURS[j % COLOURS.length],
    dash: DASHES[Math.floor(j / COLOURS.length) % DASHES.length],
    points: alphas.map((alpha, k) => [alpha, thetas[k][j]]),
  }));
  document.getElementById("penalty-note").textContent = `The weights of the standardised features, on the same rows, as the penalty α weakens. ρ is ${rho}.`;
  draw("penalty", lines, { type: "log", name: "α", inverse: true, min: "dataMin", max: "dataMax" }, { type: "value", name: "weight" });
}

offer("batch", DATA.batches, 32);
offer("rate", DATA.rates, 0.1);
offer("optimizer", [...new Set(DATA.runs.map((run) => run.name))], "sgd");
document.addEventListener("change", drawComparisons);
document.addEventListener("change", drawRanking);
drawComparisons();
drawRanking();
drawShapes();
drawSurface();
if (DATA.penalty) {
  drawPenalty();
}
