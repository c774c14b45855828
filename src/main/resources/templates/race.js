// Draws each problem of the race twice: the runs at the best rates, and how those were chosen.
"use strict";

for (const problem of new Set(DATA.heats.map((heat) => heat.problem))) {
  const heats = DATA.heats.filter((heat) => heat.problem === problem);
  const title = byId(`${problem}-title`).textContent;
  const losses = heats.flatMap((heat) => heat.losses);
  const { axis, at } = logAxis("loss", Math.min(...losses), Math.max(...heats.map((heat) => heat.losses[0])));
  draw(problem, {
    title: `${title}: each at its best rate`,
    x: { type: "value", name: "step" },
    y: axis,
    lines: heats.map((heat, colour) => ({ name: heat.name, note: `at ${heat.rate}`, colour, points: heat.losses.map((loss, t) => [t + 1, at(loss), loss]) })),
  });
  draw(`${problem}-rates`, {
    title: `${title}: the final loss at each rate`,
    x: { type: "log", name: "rate", min: DATA.rates[0], max: 10 },
    y: { ...axis, name: "final loss" },
    lines: heats.map((heat, colour) => ({ name: heat.name, colour, dots: true, points: heat.finals.map((loss, k) => [DATA.rates[k], at(loss), loss]).filter(([, , loss]) => Number.isFinite(loss)) })),
  });
}
