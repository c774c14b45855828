// The parts that every page with charts shares. Every name reaches the page as text, never as markup.
"use strict";

const COLOURS = 7;
const DASHES = ["solid", "dashed", "dotted"];
const byId = (id) => document.getElementById(id);

// The address holds the view, so that it can be shared and survives Back.
const address = new URLSearchParams(location.search);
function remember() {
  history.replaceState(null, "", `?${address}${location.hash}`);
}

function element(tag, text = "", properties = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, properties);
}

function tableRow(cells, tag = "td") {
  const row = element("tr");
  row.append(...cells.map((cell, k) => element(tag, cell, { className: k ? "" : "text" })));
  return row;
}

// Gives each cell its column's heading, which a phone shows beside it.
function labelCells(table) {
  const [headings, ...rows] = table.rows;
  rows.forEach((row) => [...row.cells].forEach((cell, k) => (cell.dataset.heading = headings.cells[k].textContent)));
}

// Writes a number as a field would take it.
function format(value, digits = 4) {
  if (!Number.isFinite(value)) return String(value ?? "");
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(digits));
  return size !== 0 && (size < 1e-4 || size >= 1e15) ? rounded.toExponential().replace("+", "") : String(rounded);
}

// Writes a number for reading: in groups of three, and with any currency or percent sign.
function amount(value, digits = 5, unit = "") {
  const text = format(Math.abs(value), digits).replace(/^\d{4,}/, (whole) => Number(whole).toLocaleString("en"));
  const sign = value < 0 ? "-" : "";
  return unit === "%" ? `${sign}${text}%` : `${sign}${unit.replace(/\p{L}$/u, "$& ")}${text}`;
}

// A colour is the name of one of the page's, or a number for one of Okabe and Ito's, which readers
// with any common colour blindness can tell apart.
const variable = (colour) => (typeof colour === "number" ? `--c${colour % COLOURS}` : `--${colour}`);
const paint = (colour) => getComputedStyle(document.body).getPropertyValue(variable(colour)).trim();
const scaled = (pixels) => (pixels * parseFloat(getComputedStyle(document.body).fontSize)) / 16;
const lettering = (colour = "faint") => ({ color: paint(colour), fontSize: scaled(12) });

function swatch(line) {
  const mark = element("i", "", { className: "swatch" });
  mark.style.borderTop = `3px ${line.dash || "solid"} var(${variable(line.colour)})`;
  return mark;
}

// Ticks are round numbers, so they are written whole, and no two read alike.
function axis({ ends = true, unit, label = (value) => amount(value, 12, unit), ...options }, naming) {
  return {
    ...naming,
    axisLabel: { ...lettering(), formatter: label, hideOverlap: true, showMinLabel: ends, showMaxLabel: ends },
    splitLine: { show: ends, lineStyle: { color: paint("rule"), opacity: 0.5 } },
    axisLine: { onZero: false, lineStyle: { color: paint("faint") } },
    ...options,
  };
}

// A point is where it is drawn. If its true y, or y and x, are other numbers, they follow.
function tooltip({ lines, x, y }, points) {
  const box = element("div");
  for (const point of [points].flat().filter((each) => !lines[each.seriesIndex].backdrop)) {
    const line = lines[point.seriesIndex];
    const row = box.appendChild(element("div", `${line.name}: ${amount(point.value[2] ?? point.value[1], 5, y.unit)} at ${x.name} ${amount(point.value[3] ?? point.value[0], 9, x.unit)}`));
    row.prepend(swatch(line));
  }
  return box;
}

function series(line) {
  const colour = paint(line.colour);
  const mark = ({ at, text, below }) => ({
    coord: at,
    label: { show: true, formatter: text, color: colour, position: below ? "bottom" : "inside", distance: scaled(9), fontSize: scaled(below ? 12 : 20) },
  });
  const floor = { ...lettering(), formatter: line.floor?.label, position: "insideStartTop" };
  return {
    type: line.scatter ? "scatter" : "line",
    // Left unset, it draws a warning from ECharts 5.3 at the first hover.
    zlevel: 0,
    name: line.name,
    data: line.points,
    silent: line.backdrop,
    showSymbol: Boolean(line.dots),
    showAllSymbol: true,
    symbol: "circle",
    symbolSize: scaled(4),
    itemStyle: { color: colour },
    lineStyle: { type: line.dash || "solid", width: scaled(line.backdrop ? 1 : 2) },
    markPoint: line.marks && { symbol: "circle", symbolSize: 1, silent: true, data: line.marks.map(mark) },
    markLine: line.floor && { silent: true, symbol: "none", precision: -1, label: floor, data: [{ yAxis: line.floor.at }] },
  };
}

// A figure of paths over contours, with the start and the minima marked.
function contourMap({ title, box, contours, start, minima, lines }, across, up) {
  // The ends are not shown, but room is left for all their digits.
  const plain = { type: "value", ends: false, label: (value) => amount(value, 4) };
  const marks = [{ at: start, text: "●" }, { at: start, text: "start", below: true }, ...minima.flatMap((at) => [{ at, text: "+" }, { at, text: "minimum", below: true }])];
  return {
    title,
    trigger: "item",
    x: { ...plain, name: across, min: box.left, max: box.right },
    y: { ...plain, name: up, min: box.bottom, max: box.top },
    lines: [{ backdrop: true, colour: "rule", points: contours.map((point) => point ?? ["-", "-"]) }, ...lines, { backdrop: true, colour: "ink", points: [], marks }],
  };
}

const caption = (line) => (line.note ? `${line.name} ${line.note}` : line.name);
const isHidden = (id, line) => address.getAll("hide").includes(`${id}:${line.name}`);

function options(id, figure) {
  return {
    animation: false,
    grid: { left: scaled(8), right: scaled(figure.x.unit ? 36 : 22), top: scaled(28), bottom: scaled(24), containLabel: true },
    legend: { show: false, selected: Object.fromEntries(figure.lines.map((line) => [line.name, !isHidden(id, line)])) },
    tooltip: {
      trigger: figure.trigger ?? "axis",
      confine: true,
      className: "tip",
      backgroundColor: paint("paper"),
      textStyle: lettering("ink"),
      formatter: (points) => tooltip(figure, points),
    },
    xAxis: axis(figure.x, { nameLocation: "middle", nameGap: scaled(26), nameTextStyle: lettering() }),
    // Above its axis, a name is clear of ticks of any width.
    yAxis: axis(figure.y, { nameGap: scaled(12), nameTextStyle: { ...lettering(), align: "left" } }),
    series: figure.lines.map(series),
  };
}

function legendButton(id, line) {
  const button = element("button", caption(line));
  button.prepend(swatch(line));
  button.setAttribute("aria-pressed", String(!isHidden(id, line)));
  button.onclick = () => {
    const key = `${id}:${line.name}`;
    const hidden = address.getAll("hide");
    address.delete("hide");
    (hidden.includes(key) ? hidden.filter((each) => each !== key) : [...hidden, key]).forEach((each) => address.append("hide", each));
    remember();
    button.setAttribute("aria-pressed", String(!isHidden(id, line)));
    render(id);
  };
  return button;
}

const figures = new Map();
const chartOf = (id) => echarts.getInstanceByDom(byId(id).firstChild);

function render(id) {
  chartOf(id).setOption(options(id, figures.get(id)), true);
  // With a view box, the chart shrinks to fit a printed page.
  byId(id).querySelector("svg").setAttribute("viewBox", `0 0 ${chartOf(id).getWidth()} ${chartOf(id).getHeight()}`);
}

function renderAll() {
  for (const id of figures.keys()) {
    chartOf(id).resize();
    render(id);
  }
}

// A figure has a title, perhaps details, axes x and y, and lines. A line has a name, points and a colour, and perhaps
// a note, a dash, dots, marks or a floor. One that is a backdrop has no button.
function draw(id, figure) {
  const place = byId(id);
  if (!figures.has(id)) {
    place.append(element("div", "", { className: "plot", role: "img" }), element("div", "", { className: "legend" }));
    echarts.init(place.firstChild, null, { renderer: "svg" });
  }
  figures.set(id, figure);
  place.firstChild.setAttribute("aria-label", figure.title);
  render(id);
  const buttons = figure.lines.filter((line) => !line.backdrop).map((line) => legendButton(id, line));
  place.lastChild.replaceChildren(...buttons, element("button", "Save picture", { className: "save", onclick: () => savePicture(id) }));
}

// Returns an axis of whole decades, and where a value lies on it. ECharts' own fails below 1e-10.
function logAxis(name, lowest, highest) {
  const max = Math.ceil(Math.log10(Math.max(highest, 1e-300)));
  const decades = Math.max(1, Math.min(24, max - Math.floor(Math.log10(lowest))));
  const interval = Math.ceil(decades / 8);
  const min = max - interval * Math.ceil(decades / interval);
  return { axis: { type: "value", name, min, max, interval, label: (power) => (power < 6 ? amount(10 ** power) : `1e${power}`) }, at: (value) => Math.max(min, Math.log10(value)) };
}

document.querySelectorAll("table.cards:has(td)").forEach(labelCells);
addEventListener("resize", renderAll);
matchMedia("screen and (prefers-color-scheme: dark)").addEventListener("change", renderAll);
addEventListener("beforeprint", renderAll);
addEventListener("afterprint", renderAll);
