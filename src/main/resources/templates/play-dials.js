// The sliders of the play page, each with a box for an exact number.
"use strict";

const ARROWS = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };
const dialNamed = (name) => view.dials.find((dial) => dial.name === name);
const ownerOf = (dial) => (dial.name.includes(".") ? dial.name.split(".")[0] : "the problem");
const isRate = (dial) => dial.name.endsWith(".rate");

// The address is ahead of the view while an answer is on its way.
const settingOf = (name) => Number(address.get(name) ?? dialNamed(name).value);
const readable = (text) => text.trim().replace(",", ".").replace("−", "-");

function showDial({ name, stops }, value) {
  const distances = stops.map((stop) => Math.abs(stop - value));
  // A start that was turned has more digits than anyone wants.
  const text = String(Number(value.toPrecision(name === "x" || name === "y" ? 4 : 9)));
  Object.assign(byId(`slide-${name}`), { max: stops.length - 1, value: distances.indexOf(Math.min(...distances)), ariaValueText: text });
  const box = byId(`type-${name}`);
  if (!box.dataset.typing) box.value = text;
}

function setDial(name, value) {
  delete byId(`type-${name}`).dataset.typing;
  if (name === "rotation") turnStart(value - settingOf(name));
  if (Number.isFinite(Number(value))) showDial(dialNamed(name), Number(value));
  change(name, value);
}

// An arrow goes to the next stop, even from a number that lies between two.
function nudge(event, name, from) {
  event.preventDefault();
  const { stops } = dialNamed(name);
  const next = ARROWS[event.key] > 0 ? stops.find((stop) => stop > from) : stops.findLast((stop) => stop < from);
  if (next !== undefined) setDial(name, next);
}

function sliderFor(name) {
  return element("input", "", {
    type: "range",
    id: `slide-${name}`,
    oninput: (event) => setDial(name, dialNamed(name).stops[event.target.value]),
    onkeydown: (event) => void (event.key in ARROWS && !event.altKey && nudge(event, name, settingOf(name))),
  });
}

// It is a box for text, as the arrows of one for numbers would add 1.
function boxFor(name, label) {
  const box = element("input", "", { id: `type-${name}`, ariaLabel: `${label}, exactly`, autocomplete: "off" });
  const enter = () => box.dataset.typing && setDial(name, readable(box.value) || settingOf(name));
  box.oninput = () => (box.dataset.typing = "true");
  box.onchange = box.onblur = () => void enter();
  box.onkeydown = (event) => {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") nudge(event, name, box.dataset.typing ? Number(readable(box.value)) : settingOf(name));
  };
  return box;
}

function dialRow({ name, label }) {
  const row = element("div", "", { className: "dial" });
  row.append(element("label", label, { htmlFor: `slide-${name}` }), sliderFor(name), boxFor(name, label));
  return row;
}

function showDials({ dials, id }) {
  rebuild("dials", [id, dials.map((dial) => dial.name)], () =>
    [...new Set([id, ...dials.map(ownerOf)])].map((owner) => {
      const group = element("fieldset");
      group.append(element("legend", owner), ...dials.filter((dial) => ownerOf(dial) === owner).map(dialRow));
      return group;
    }),
  );
  dials.forEach((dial) => showDial(dial, dial.value));
}
