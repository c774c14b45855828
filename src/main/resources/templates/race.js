// Draws each problem of the race twice: the runs at the best rates, and how those were chosen.
"use strict";

const DETAILS = "Full-batch steps on the data of seed 1.";

// A run that diverged has a cross at the top of the chart, in place of a point.
function byRate(heat, colour, { axis, at }) {
  const point = (rate, k) => (heat.diverged.includes(rate) ? [rate, "-"] : [rate, at(heat.finals[k]), heat.finals[k]]);
  const height = axis.max - 0.04 * colour * (axis.max - axis.min);
  return {
    name: heat.name,
    note: heat.diverged.length ? `✕ diverged from ${heat.diverged[0]}` : null,
    colour,
    dots: true,
    points: DATA.rates.map(point),
    marks: heat.diverged.map((rate) => ({ at: [rate, height], text: "✕" })),
  };
}

for (const problem of new Set(DATA.heats.map((heat) => heat.problem))) {
  const heats = DATA.heats.filter((heat) => heat.problem === problem);
  const title = byId(`${problem}-title`).textContent;
  const losses = heats.flatMap((heat) => heat.losses);
  const { axis, at } = logAxis("loss", Math.min(...losses), Math.max(...heats.map((heat) => heat.losses[0])));
  draw(problem, {
    title: `${title}: each at its best rate`,
    details: DETAILS,
    x: { type: "value", name: "step" },
    y: axis,
    lines: heats.map((heat, colour) => ({ name: heat.name, note: `at ${heat.rate}`, colour, points: heat.losses.map((loss, t) => [t + 1, at(loss), loss]) })),
  });
  const finals = heats.flatMap((heat) => heat.finals.filter((loss, k) => !heat.diverged.includes(DATA.rates[k])));
  // The crosses need room above the highest point.
  const scale = logAxis("final loss", Math.min(...finals), 30 * Math.max(...finals));
  draw(`${problem}-rates`, {
    title: `${title}: the final loss at each rate`,
    details: `${DETAILS} ✕ marks a run that diverged.`,
    x: { type: "log", name: "rate", min: 1e-4, max: 10 },
    y: scale.axis,
    lines: heats.map((heat, colour) => byRate(heat, colour, scale)),
  });
}
