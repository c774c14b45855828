// The parts of the report that its controls change. The address alone says what they show.
"use strict";

const OPTIMIZERS = [...new Set(DATA.runs.map((run) => run.optimizer))];
const CONSTANT = ["sgd", "momentum", "nesterov"];
const BEST = "each one's best";
const DETAILS = `${amount(DATA.steps.at(-1), 9)} updates, under seed ${DATA.seed}.`;
const CHOICES = {
  batch: { values: DATA.batches, usual: 32 },
  rate: { values: [...DATA.rates, BEST], usual: DATA.tuned ? BEST : 0.1 },
  unit: { values: ["updates", "gradient evaluations"] },
  rank: { values: ["this batch and rate", "every run"] },
  show: { values: ["all", "those that finished", "those that diverged"] },
  optimizer: { values: [...new Set(DATA.runs.map((run) => run.name))] },
};

function chosen(id) {
  const values = CHOICES[id].values.map(String);
  return [address.get(id), String(CHOICES[id].usual)].find((value) => values.includes(value)) ?? values[0];
}

const colourOf = (run) => OPTIMIZERS.indexOf(run.optimizer);
const cost = (run, updates) => (chosen("unit") === "updates" ? updates : updates * run.batch);
const finalLoss = (run) => (run.diverged ? Infinity : run.losses.at(-1));
const atBatch = () => DATA.runs.filter((run) => String(run.batch) === chosen("batch"));
const atSetting = () => atBatch().filter((run) => (chosen("rate") === BEST ? run.best : String(run.rate) === chosen("rate")));
const setting = () => `batch ${chosen("batch")} and ${chosen("rate") === BEST ? `${BEST} rate` : `rate ${chosen("rate")}`}`;

// A run that explodes would flatten all the others, so the axis ends a little above where they start.
function drawRuns(id, title, runs, style, floor = DATA.floor, metric = DATA.metric) {
  const starts = runs.map((run) => run.losses[0]).filter((loss) => loss > 0);
  const losses = runs.flatMap((run) => run.losses);
  const highest = Math.max(floor, Math.min(Math.max(0, ...losses), 100 * Math.min(...starts)));
  const { axis, at } = logAxis(`validation ${metric} (${DATA.target}${metric === "MSE" ? "²" : ""})`, Math.min(floor, ...losses), highest);
  const lines = runs.map((run) => {
    const stepOf = (i) => (i === run.losses.length - 1 ? run.steps : DATA.steps[i]);
    const line = { points: run.losses.map((loss, i) => [cost(run, stepOf(i)), at(loss), loss]), dots: run.losses.length === 1, ...style(run) };
    if (run.diverged) {
      line.note = `${line.note ?? ""} ✕ diverged at ${run.steps + 1}`.trim();
      line.marks = [{ at: [cost(run, run.steps + 1), axis.max], text: "✕" }];
    } else if (at(finalLoss(run)) > axis.max) {
      line.note = `${line.note ?? ""} ↑ ends at ${amount(finalLoss(run), 5)}`.trim();
    }
    return line;
  });
  lines.push({ backdrop: true, points: [], colour: "faint", floor: { at: at(floor), label: `floor ${amount(floor)}${Math.log10(floor) < axis.min ? ", below this chart" : ""}` } });
  const counts = runs.flatMap((run) => [cost(run, 1), cost(run, Math.max(2, DATA.steps.at(-1)))]);
  byId(`${id}-title`).textContent = title;
  draw(id, { title: `${title}, on ${DATA.subject}`, details: DETAILS, x: { type: "log", name: chosen("unit"), min: Math.min(...counts), max: Math.max(...counts) }, y: axis, lines });
}

function drawComparisons() {
  const byName = (run) => ({ name: run.name, note: chosen("rate") === BEST ? `at ${run.rate}` : null, colour: colourOf(run), dash: run.name.endsWith(" 0.1") ? "dashed" : "solid" });
  // Of many rates, those near an optimizer's best are enough to show why it is the best.
  const nearBest = (run) => {
    const best = DATA.runs.find((each) => each.best && each.name === run.name && each.batch === run.batch);
    return !DATA.tuned || Math.abs(DATA.rates.indexOf(run.rate) - DATA.rates.indexOf(best.rate)) <= 1;
  };
  const rates = DATA.tuned ? "the rates around the best" : "every rate";
  drawRuns("constant", `Constant-rate methods at ${setting()}`, atSetting().filter((run) => CONSTANT.includes(run.optimizer)), byName);
  drawRuns("adaptive", `Adaptive methods at ${setting()}`, atSetting().filter((run) => !CONSTANT.includes(run.optimizer)), byName);
  drawRuns("duel", `Adam against Nesterov at batch ${chosen("batch")} and ${rates}`, atBatch().filter((run) => ["adam", "nesterov 0.9"].includes(run.name) && nearBest(run)), (run) => ({
    name: `${run.name}, rate ${run.rate}`,
    colour: DATA.rates.indexOf(run.rate),
    dash: run.optimizer === "adam" ? "solid" : "dashed",
  }));
  drawRuns("each", `${chosen("optimizer")} at every batch and ${rates}`, DATA.runs.filter((run) => run.name === chosen("optimizer") && nearBest(run)), (run) => ({
    name: `batch ${run.batch}, rate ${run.rate}`,
    colour: DATA.rates.indexOf(run.rate),
    dash: DASHES[(DATA.batches.length - 1 - DATA.batches.indexOf(run.batch)) % DASHES.length],
  }));
  const byLoss = (run) => ({ name: run.name, note: `at ${run.rate}`, colour: colourOf(run), dash: run.name.endsWith("MAE") ? "dashed" : "solid" });
  drawRuns("losses", `Trained on each loss at batch ${DATA.bothLosses[0].batch}, and judged by the MSE`, DATA.bothLosses, byLoss, DATA.closedForm, "MSE");
}

const scoreText = (score) => (Number.isFinite(score) ? amount(score) : "");
const COLUMNS = {
  name: { title: () => "Optimizer", value: (run) => run.name },
  rank: { title: () => "Rank", value: (run) => run.place.rank, show: ({ place }) => `${place.rank}${place.tied ? " (tie)" : ""}` },
  score: { title: () => "Score", value: (run) => run.place.score, show: (run) => scoreText(run.place.score) || "diverged" },
  seeds: { title: () => "Over the seeds", value: (run) => run.place.high, show: ({ place: { low, high } }) => (low < high ? `${amount(low)} to ${scoreText(high) || "diverged"}` : "") },
  rate: { title: () => "Rate", value: (run) => run.rate },
  batch: { title: () => "Batch", value: (run) => run.batch },
  final: { title: () => `Final ${DATA.metric}`, value: finalLoss, show: (run) => (run.diverged ? `✕ at ${run.steps + 1}` : amount(finalLoss(run))) },
  settles: { title: () => `Within 10% after (${chosen("unit")})`, value: (run) => cost(run, run.place.reach), show: (run) => (Number.isFinite(run.place.reach) ? amount(cost(run, run.place.reach), 12) : "never") },
};

function order() {
  const [, minus, name] = /^(-?)(.*)/.exec(address.get("sort") ?? "");
  return { name: Object.hasOwn(COLUMNS, name) ? name : "rank", sign: minus ? -1 : 1 };
}

function drawRanking() {
  const { name, sign } = order();
  const everyRun = chosen("rank") === "every run";
  const all = everyRun ? DATA.runs : atSetting();
  const compare = ({ value }, a, b) => (value(a) < value(b) ? -1 : Number(value(a) > value(b)));
  const runs = all.filter((run) => chosen("show") === "all" || run.diverged === chosen("show").endsWith("diverged"));
  runs.sort((a, b) => sign * compare(COLUMNS[name], a, b) || compare(COLUMNS.rank, a, b));
  Object.entries(COLUMNS).forEach(([each, column], k) => {
    const heading = byId("ranking").rows[0].cells[k];
    heading.firstChild.textContent = column.title();
    heading.ariaSort = each !== name ? "none" : sign > 0 ? "ascending" : "descending";
  });
  byId("ranking-title").textContent = everyRun ? "Ranking of every run" : `Ranking at ${setting()}`;
  byId("ranking-note").textContent = `${all.filter((run) => run.diverged).length} of these ${all.length} runs diverged. A rank is among all ${DATA.runs.length}: the run to use, the others that tie for the lowest score, and the rest by their scores.`;
  byId("ranking").tBodies[0].replaceChildren(...runs.map((run) => tableRow(Object.values(COLUMNS).map((column) => (column.show ?? column.value)(run)))));
  labelCells(byId("ranking"));
}

function showView() {
  Object.keys(CHOICES).forEach((id) => (byId(id).value = chosen(id)));
  drawComparisons();
  drawRanking();
}

function choose(name, value) {
  address.set(name, value);
  remember();
  showView();
}

for (const [id, { values }] of Object.entries(CHOICES)) {
  byId(id).append(...values.map((value) => new Option(value)));
  byId(id).onchange = () => choose(id, byId(id).value);
}
// The headings are made once, so that sorting keeps the keyboard's focus.
byId("ranking").tHead.append(tableRow(Object.keys(COLUMNS).map(() => ""), "th"));
Object.keys(COLUMNS).forEach((name, k) => {
  const onclick = () => choose("sort", order().name === name && order().sign > 0 ? `-${name}` : name);
  byId("ranking").rows[0].cells[k].append(element("button", "", { onclick }));
});
showView();
