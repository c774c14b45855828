// Asks the tool for the view that the address names, and draws it.
"use strict";

const POLL_MILLISECONDS = 100;
const GONE = "The tool has stopped. Run kata play again, and this page will carry on. If it prints another port, open that.";
let view;
let edition;
let asking = false;
let stale = false;
let findings = {};

const lastStep = () => Math.max(1, ...view.tracks.filter((track) => track.id === view.id).map((track) => track.path.length - 1));
const stepShown = () => Math.max(1, Math.min(parseInt(address.get("step")) || 1, lastStep()));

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

const subjectOf = ({ id, files }) => `${id} ${files}`;

function showDetail() {
  byId("detail").textContent = view.detail && ((findings.subject === subjectOf(view) && findings.text) || view.detail);
}

function show() {
  document.title = byId("title").textContent = view.title;
  byId("headline").textContent = `${view.headline}${view.waiting && !view.detail ? "…" : "."}`;
  byId("file").textContent = `Save ${view.file} to redraw.`;
  showDetail();
  byId("trouble").textContent = view.notes.filter(Boolean).join("\n");
  byId("about").textContent = `${view.about} Drag or tap on the contours to move the start.`;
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
    const reply = await ask(`view?${address}`);
    clearTimeout(slow);
    if (reply.ok) {
      accept(JSON.parse(reply.text));
    } else {
      byId("trouble").textContent = reply.text;
    }
  }
  asking = false;
  if (view?.detail && findings.subject !== subjectOf(view)) followUp();
}

async function ask(path) {
  try {
    const reply = await fetch(path);
    return { ok: reply.ok, text: await reply.text() };
  } catch {
    return { ok: false, text: GONE };
  }
}

function accept(next) {
  if (Object.keys(next.faults).length) {
    if (!stale) mendAddress(next);
    return;
  }
  view = next;
  edition = view.edition;
  show();
  if (!stale) settle();
}

// A wrong entry goes back to what it was, or to the usual value, and the rest of the view stays.
function mendAddress({ faults, tracks }) {
  for (const name of Object.keys(faults)) {
    const before = view && dialNamed(name);
    if (name === "with") address.set(name, tracks.map((track) => track.id).filter((id) => id !== tracks[0].id));
    else if (before && address.get(name) !== String(before.value)) address.set(name, before.value);
    else address.delete(name);
  }
  byId("notice").textContent = Object.values(faults).map((fault) => `Ignored: ${fault}`).join("\n");
  stale = true;
}

// The search for a failure's cause takes longer than the verdict. It is asked for once for each save.
async function followUp() {
  const asked = (findings = { subject: subjectOf(view) });
  const reply = await ask(`findings?id=${view.id}`);
  // One that other work overtook is asked for again, at the next redraw.
  Object.assign(asked, reply.ok && reply.text ? { text: reply.text } : { subject: null });
  showDetail();
}

// The rates that the tool chose now stay as they are, while the student changes the rest.
function settle() {
  address.set("id", view.id);
  view.dials.filter((dial) => isRate(dial) || address.has(dial.name)).forEach((dial) => address.set(dial.name, dial.value));
  remember();
  showControls(view);
}

async function poll() {
  const reply = await ask("edition");
  if (!reply.ok) {
    byId("trouble").textContent = reply.text;
    // The tool may come back with the same files, and the page is then redrawn all the same.
    edition = null;
  } else if (reply.text !== edition && !asking) {
    edition = reply.text;
    refresh();
  }
  setTimeout(poll, reply.ok ? POLL_MILLISECONDS : 10 * POLL_MILLISECONDS);
}

byId("step").oninput = () => {
  address.set("step", byId("step").value);
  drawCharts();
  showState();
};
byId("step").onchange = remember;
refresh().then(poll);
