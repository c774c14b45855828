// The map and the loss curve of the play page.
"use strict";

const nameOf = (track) => (track.yours ? `your ${track.id}` : `${track.id}, by the rule`);
const exact = (value) => format(value, 6);

function describeOptimizer(id) {
  const telling = view.dials.filter((dial) => ownerOf(dial) === id && (isRate(dial) || dial.value !== dial.usual));
  return `${id} (${telling.map((dial) => `${isRate(dial) ? "η" : dial.label} = ${exact(dial.value)}`).join(", ")})`;
}

function describeProblem() {
  const { condition, rotation, noise, steps, x, y } = Object.fromEntries(view.dials.map((dial) => [dial.name, dial.value]));
  const parts = [
    view.problems[view.problem],
    condition && `condition number ${exact(condition)}, rotation ${exact(rotation)}°`,
    noise && `noise ${exact(noise)}`,
    `${steps} ${steps === 1 ? "step" : "steps"} from (${format(x)}, ${format(y)})`,
  ];
  return parts.filter(Boolean).join(", ");
}

// A saved picture has only this to say which view it shows.
function describeView() {
  const ids = [...new Set(view.tracks.map((track) => track.id))];
  return `${new Intl.ListFormat("en").format(ids.map(describeOptimizer))} on ${describeProblem()}`;
}

function lineOf(track, points) {
  const ids = [...new Set(view.tracks.map((each) => each.id))];
  const besideItsCode = !track.yours && view.tracks.some((each) => each.yours && each.id === track.id);
  const marks = track.id === view.id && points[stepShown()] ? [{ at: points[stepShown()].slice(0, 2), text: "◯" }] : [];
  return { name: nameOf(track), note: track.blewUpAt && `✕ diverged at ${track.blewUpAt}`, colour: besideItsCode ? "ink" : ids.indexOf(track.id), dash: track.yours ? "solid" : "dashed", points, marks };
}

function drawCharts() {
  const { tracks } = view;
  const title = describeView();
  // The later steps of a run that blew up would only scribble over the others.
  const lines = tracks.map((track) => ({ ...lineOf(track, track.path.slice(0, (track.blewUpAt ?? Infinity) + 1)), dots: track.path.length < 200 }));
  draw("map", contourMap({ ...view, title: `Paths of ${title}`, start: tracks[0].path[0], lines }, "θ₀", "θ₁"));
  const losses = tracks.flatMap((track) => track.losses);
  const { axis, at } = logAxis(view.loss, Math.min(...losses), Math.min(Math.max(...losses), 1e4 * Math.max(losses[0], 1)));
  draw("curve", {
    title: `Loss of ${title}`,
    x: { type: "value", name: "step", min: 0, max: dialNamed("steps").value },
    y: axis,
    lines: tracks.map((track) => lineOf(track, track.losses.map((loss, step) => [step, at(loss), loss]))),
  });
}
