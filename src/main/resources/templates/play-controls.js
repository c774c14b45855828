// The controls of the play page. Each changes the address, and asks for the view that it then names.
"use strict";

function change(name, value) {
  address.set(name, value);
  refresh();
}

// Starts from another address, and keeps only the optimizer and the size of the text.
function go(view) {
  const kept = ["id", "large"].filter((name) => address.has(name)).map((name) => [name, address.get(name)]);
  [...address.keys()].forEach((name) => address.delete(name));
  [...kept, ...new URLSearchParams(view)].forEach(([name, value]) => address.set(name, value));
  refresh();
}

// A control is made anew only when its kind changes, so that it keeps the focus and the pointer.
function rebuild(id, kind, make) {
  if (byId(id).dataset.kind !== JSON.stringify(kind)) {
    byId(id).dataset.kind = JSON.stringify(kind);
    byId(id).replaceChildren(...make());
  }
}

function dialRow({ name, label, stops }) {
  const slider = element("input", "", { type: "range", max: stops.length - 1, id: `slide-${name}` });
  const number = element("input", "", { type: "number", step: "any", id: `type-${name}`, ariaLabel: `${label}, exactly` });
  slider.oninput = () => change(name, stops[slider.value]);
  number.onchange = () => change(name, number.value);
  const row = element("div", "", { className: "dial" });
  row.append(element("label", label, { htmlFor: slider.id }), slider, number);
  return row;
}

function showDials({ dials, id, problem }) {
  const ownerOf = (dial) => (dial.name.includes(".") ? dial.name.split(".")[0] : "the problem");
  rebuild("dials", [problem, dials.map((dial) => dial.name)], () =>
    [...new Set([id, ...dials.map(ownerOf)])].map((owner) => {
      const group = element("fieldset");
      group.append(element("legend", owner), ...dials.filter((dial) => ownerOf(dial) === owner).map(dialRow));
      return group;
    }),
  );
  for (const { name, value, stops } of dials) {
    const distances = stops.map((stop) => Math.abs(stop - value));
    byId(`slide-${name}`).value = distances.indexOf(Math.min(...distances));
    byId(`slide-${name}`).ariaValueText = format(value, 6);
    byId(`type-${name}`).value = format(value, 9);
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
    answer.textContent = `${choice === right ? "Yes." : `No. ${right}.`} ${says}`;
    go(view);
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

function dragStart(event) {
  const plot = byId("map").firstChild;
  if (event.buttons !== 1 || !plot?.contains(event.target)) return;
  const { left, top } = plot.getBoundingClientRect();
  const pixel = [event.clientX - left, event.clientY - top];
  if (chartOf("map").containPixel("grid", pixel)) {
    const [x, y] = chartOf("map").convertFromPixel("grid", pixel);
    address.set("x", x.toFixed(2));
    change("y", y.toFixed(2));
  }
}

function showSize() {
  byId("large").checked = address.get("large") === "true";
  document.documentElement.classList.toggle("large", byId("large").checked);
  renderAll();
}

byId("map").onpointerdown = byId("map").onpointermove = dragStart;
byId("id").onchange = () => {
  address.set("id", byId("id").value);
  go(`problem=${byId("problem").value}`);
};
// Rates and a start that suit one problem do not suit another.
byId("problem").onchange = () => go({ problem: byId("problem").value, with: address.get("with") ?? "" });
byId("reset").onclick = () => go("");
byId("large").onchange = () => {
  address.set("large", byId("large").checked);
  remember();
  showSize();
};
showSize();
