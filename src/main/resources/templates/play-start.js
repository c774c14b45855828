// Moves the start of the play page's runs.
"use strict";

const TAP_PIXELS = 10;
let touched;

// The tool turns the usual start with the valley. One that the student chose is turned here.
function turnStart(degrees) {
  if (!(address.has("x") || address.has("y")) || !(Math.abs(degrees + settingOf("rotation")) <= 360)) return;
  const [x, y, angle] = [settingOf("x"), settingOf("y"), (degrees * Math.PI) / 180];
  const tidy = (value) => Number(value.toFixed(12));
  address.set("x", tidy(x * Math.cos(angle) - y * Math.sin(angle)));
  address.set("y", tidy(x * Math.sin(angle) + y * Math.cos(angle)));
}

function startAt(event) {
  const plot = byId("map").querySelector(".plot");
  if (!plot) return;
  const { left, top } = plot.getBoundingClientRect();
  const pixel = [event.clientX - left, event.clientY - top];
  if (chartOf("map").containPixel("grid", pixel)) {
    const [x, y] = chartOf("map").convertFromPixel("grid", pixel);
    address.set("x", x.toFixed(2));
    change("y", y.toFixed(2));
  }
}

// A mouse drags the start. A finger only taps it into place, as a swipe is for scrolling.
function dragStart(event) {
  if (event.pointerType === "mouse" && event.buttons === 1) startAt(event);
}

byId("map").onpointermove = dragStart;
byId("map").onpointerdown = (event) => {
  touched = event;
  dragStart(event);
};
byId("map").onpointerup = (event) => {
  const travel = Math.hypot(event.clientX - touched?.clientX, event.clientY - touched?.clientY);
  if (event.pointerType !== "mouse" && travel < TAP_PIXELS) startAt(event);
};
