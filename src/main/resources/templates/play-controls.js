// The controls of the play page. Each changes the address, and asks for the view that it then names.
"use strict";

const COPIED_MILLISECONDS = 2000;

// What was said of one view is not true of the next.
function leaveView() {
  document.querySelectorAll(".answer, #notice").forEach((said) => (said.textContent = ""));
  refresh();
}

function change(name, value) {
  address.set(name, value);
  leaveView();
}

// Starts from another address, and keeps only the entries that are named.
function go(entries, kept = []) {
  const dropped = [...address.keys()].filter((name) => !["id", "large", ...kept].includes(name));
  dropped.forEach((name) => address.delete(name));
  new URLSearchParams(entries).forEach((value, name) => address.set(name, value));
  leaveView();
}

// A control is made anew only when its kind changes, so that it keeps the focus and the pointer.
function rebuild(id, kind, make) {
  if (byId(id).dataset.kind !== JSON.stringify(kind)) {
    byId(id).dataset.kind = JSON.stringify(kind);
    byId(id).replaceChildren(...make());
  }
}

function showOverlays({ id, solved, tracks }) {
  const drawn = tracks.map((track) => track.id).filter((other) => other !== id);
  const offered = [...new Set([...solved, ...drawn])].filter((other) => other !== id);
  const boxes = () => [...byId("overlays").querySelectorAll("input")];
  const toggle = () => change("with", boxes().filter((box) => box.checked).map((box) => box.value).join(","));
  const choice = (other) => {
    const label = element("label", ` ${other}`);
    label.prepend(element("input", "", { type: "checkbox", value: other, onchange: toggle }));
    return label;
  };
  rebuild("overlays", offered, () => (offered.length ? offered.map(choice) : ["Solve another optimizer, and it can be drawn here too."]));
  boxes().forEach((box) => (box.checked = drawn.includes(box.value)));
}

// Nothing is shown until the student has said what they expect.
function question({ ask, choices, right, view, says }) {
  const item = element("li");
  const answer = element("p", "", { role: "status", className: "answer" });
  const predict = (choice) => {
    go(view);
    answer.textContent = `${choice === right ? "You are right" : "Not so. The answer is"}: “${right}”. ${says}`;
  };
  item.append(element("p", ask), ...choices.map((choice) => element("button", choice, { onclick: () => predict(choice) })), answer);
  return item;
}

function showControls(view) {
  rebuild("id", view.optimizers, () => view.optimizers.map((id) => new Option(id)));
  rebuild("problem", view.problems, () => Object.entries(view.problems).map(([name, title]) => new Option(title, name)));
  rebuild("tries", view.id, () => (view.tries.length ? view.tries.map(question) : [element("li", "Guess the rate at which the loss stops falling. Then find it with the slider.")]));
  byId("id").value = view.id;
  byId("problem").value = view.problem;
  showDials(view);
  showOverlays(view);
}

// The link has the usual port, which is where a classmate's tool listens.
async function copyLink() {
  const button = byId("copy");
  const shared = new URLSearchParams(address);
  shared.delete("large");
  const link = `http://127.0.0.1:${button.dataset.port}/?${shared}`;
  try {
    await navigator.clipboard.writeText(link);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy link"), COPIED_MILLISECONDS);
  } catch {
    byId("notice").textContent = `The browser would not copy it. The link is ${link}`;
  }
}

function showSize() {
  byId("large").checked = address.get("large") === "true";
  document.documentElement.classList.toggle("large", byId("large").checked);
  renderAll();
}

byId("id").onchange = () => change("id", byId("id").value);
// Rates and a start that suit one problem do not suit another.
byId("problem").onchange = () => go({ problem: byId("problem").value }, ["with", "steps", "noise"]);
byId("copy").onclick = copyLink;
byId("reset").onclick = () => go("");
byId("large").onchange = () => {
  address.set("large", byId("large").checked);
  remember();
  showSize();
};
showSize();
