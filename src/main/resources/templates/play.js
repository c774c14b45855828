// Asks the tool for the view that the address names, and draws it.
"use strict";

const POLL_MILLISECONDS = 200;
const GONE = "The tool has stopped. Run kata play again, and open the address that it prints.";
let view;
let edition;
let asking = false;
let stale = false;

const nameOf = (track) => (track.yours ? `your ${track.id}` : `${track.id}, by the rule`);
const lastStep = () => Math.max(1, ...view.tracks.filter((track) => track.id === view.id).map((track) => track.path.length - 1));
const stepShown = () => Math.max(1, Math.min(parseInt(address.get("step")) || 1, lastStep()));

function lineOf(track, points) {
  const ids = [...new Set(view.tracks.map((each) => each.id))];
  const besideItsCode = !track.yours && view.tracks.some((each) => each.yours && each.id === track.id);
  const marks = track.id === view.id && points[stepShown()] ? [{ at: points[stepShown()].slice(0, 2), text: "◯" }] : [];
  return { name: nameOf(track), note: track.diverged && `✕ diverged at ${track.path.length}`, colour: besideItsCode ? "ink" : ids.indexOf(track.id), dash: track.yours ? "solid" : "dashed", points, marks };
}

function drawCharts() {
  const { tracks } = view;
  const rates = view.dials.filter((dial) => dial.name.endsWith(".rate")).map((dial) => `${dial.name.replace(".rate", "")} at η = ${format(dial.value)}`);
  const title = `${rates.join(", ")}, on ${view.problems[view.problem]}`;
  const lines = tracks.map((track) => ({ ...lineOf(track, track.path), dots: track.path.length < 200 }));
  draw("map", contourMap({ ...view, title: `Paths of ${title}`, start: tracks[0].path[0], lines }, "θ₀", "θ₁"));
  const losses = tracks.flatMap((track) => track.losses);
  const { axis, at } = logAxis(view.loss, Math.min(...losses), Math.min(Math.max(...losses), 1e4 * Math.max(losses[0], 1)));
  draw("curve", {
    title: `Loss of ${title}`,
    x: { type: "value", name: "step", min: 0, max: view.dials.find((dial) => dial.name === "steps").value },
    y: axis,
    lines: tracks.map((track) => lineOf(track, track.losses.map((loss, step) => [step, at(loss), loss]))),
  });
}

// Puts m[0] and m[1] in one row.
function stateRows(state = {}, whose) {
  const rows = new Map();
  for (const [path, value] of Object.entries(state)) {
    const name = path.replace(/\[[01]\]$/, "");
    rows.set(name, [...(rows.get(name) ?? []), format(value, 6)]);
  }
  return [...rows].map(([name, values]) => tableRow([`${whose} ${name}`, values[0], values[1] ?? ""]));
}

function showState() {
  const step = stepShown();
  const theta = view.tracks.find((track) => track.yours && track.id === view.id)?.path[step];
  Object.assign(byId("step"), { max: lastStep(), value: step });
  byId("step-name").textContent = `After step ${step}`;
  byId("state").replaceChildren(
    tableRow(["", "parameter 0", "parameter 1"], "th"),
    ...stateRows(view.states[step - 1], "the rule's"),
    ...stateRows(theta && { "θ[0]": theta[0], "θ[1]": theta[1], ...view.fields[step - 1] }, "your"),
  );
}

function show() {
  document.title = byId("title").textContent = view.title;
  byId("headline").textContent = `${view.headline}. Save ${view.file} to redraw.`;
  byId("detail").textContent = view.detail;
  byId("trouble").textContent = view.notes.filter(Boolean).join("\n");
  byId("about").textContent = `${view.about} Drag on the contours to move the start.`;
  byId("rule").textContent = view.rule.join("\n");
  byId("printed").textContent = view.printed ? `You printed:\n${view.printed}` : "";
  drawCharts();
  showState();
}

// One request at a time: a slider that moves meanwhile is answered once, where it has got to.
async function refresh() {
  stale = true;
  if (asking) return;
  asking = true;
  while (stale) {
    stale = false;
    const slow = setTimeout(() => (byId("headline").textContent = "Running your code…"), 700);
    const reply = await fetch(`view?${address}`).catch(() => null);
    const body = reply ? await reply.text() : GONE;
    clearTimeout(slow);
    if (reply?.ok) {
      view = JSON.parse(body);
      edition = view.edition;
      show();
      if (!stale) settle();
    } else {
      byId("trouble").textContent = body;
    }
  }
  asking = false;
  if (view?.detail) followUp(view);
}

// The search for a failure's cause takes longer than the verdict, and any newer view ends it.
async function followUp(shown) {
  const found = await fetch(`findings?id=${shown.id}`).then((reply) => (reply.ok ? reply.text() : ""), () => "");
  if (found && view === shown) byId("detail").textContent = view.detail = found;
}

// The rates that the tool chose now stay as they are, while the student changes the rest.
function settle() {
  address.set("id", view.id);
  view.dials.filter((dial) => dial.name.endsWith(".rate")).forEach((dial) => address.set(dial.name, dial.value));
  remember();
  showControls(view);
}

async function poll() {
  const now = await fetch("edition").then((reply) => reply.text(), () => null);
  if (now === null) {
    byId("trouble").textContent = GONE;
  } else if (now !== edition && !asking) {
    edition = now;
    refresh();
  }
  setTimeout(poll, now === null ? 10 * POLL_MILLISECONDS : POLL_MILLISECONDS);
}

byId("step").oninput = () => {
  address.set("step", byId("step").value);
  drawCharts();
  showState();
};
byId("step").onchange = remember;
refresh().then(poll);
