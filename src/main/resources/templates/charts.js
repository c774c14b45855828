// Line charts whose legends are buttons. Every name reaches the page as text, never as markup.
"use strict";

// Okabe and Ito's colours, which readers with any common colour blindness can tell apart.
const COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#000000"];
const DASHES = ["solid", "dashed", "dotted"];

function element(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function format(value, digits = 4) {
  const size = Math.abs(value);
  const rounded = Number(value.toPrecision(digits));
  return size !== 0 && (size < 1e-4 || size >= 1e6) ? rounded.toExponential().replace("+", "") : String(rounded);
}

function swatch(line) {
  const mark = element("i");
  mark.style.borderTop = `3px ${line.dash || "solid"} ${line.colour}`;
  return mark;
}

function axis(options, gap) {
  const axisLabel = { formatter: (value) => format(value, 3), hideOverlap: true };
  const splitLine = { lineStyle: { color: "#eee" } };
  return { nameLocation: "middle", nameGap: gap, axisLabel, splitLine, axisLine: { onZero: false }, ...options };
}

function tooltip(lines, unit, points) {
  const box = element("div");
  for (const point of [points].flat()) {
    const line = lines[point.seriesIndex];
    const [x, y] = point.value;
    const row = element("div", ` ${line.name}: ${format(y, 5)} at ${unit} ${format(x, 5)}`);
    row.prepend(Object.assign(swatch(line), { className: "key" }));
    Object.assign(row.firstChild.style, { display: "inline-block", width: "1rem", verticalAlign: "middle" });
    box.append(row);
  }
  return box;
}

function series(line) {
  const cross = { symbol: "circle", symbolSize: 1, label: { show: true, formatter: "✕", fontSize: 18, color: line.colour } };
  const floor = { formatter: `floor ${format(line.floor || 0)}`, position: "insideStartTop" };
  return {
    type: "line",
    // Left unset, it draws a warning from ECharts 5.3 at the first hover.
    zlevel: 0,
    name: line.id,
    data: line.points,
    silent: line.backdrop,
    showSymbol: Boolean(line.dots),
    symbol: "circle",
    symbolSize: 4,
    itemStyle: { color: line.colour },
    lineStyle: { type: line.dash || "solid", width: line.backdrop ? 1 : 2 },
    markPoint: line.cross && { ...cross, silent: true, data: [{ coord: line.cross }] },
    markLine: line.floor && { silent: true, symbol: "none", precision: -1, label: floor, data: [{ yAxis: line.floor }] },
  };
}

// A line has a name, points, a colour, and perhaps a dash, dots, a cross or a floor.
// One that is a backdrop has no button.
function draw(id, given, x, y, trigger = "axis") {
  const lines = given.map((line, index) => ({ ...line, id: `line ${index}` }));
  const place = document.getElementById(id);
  if (!place.firstChild) {
    place.append(Object.assign(element("div"), { className: "plot" }), Object.assign(element("div"), { className: "legend" }));
    const created = echarts.init(place.firstChild, null, { renderer: "svg" });
    window.addEventListener("resize", () => created.resize());
  }
  const chart = echarts.getInstanceByDom(place.firstChild);
  chart.setOption(
    {
      animation: false,
      grid: { left: 62, right: 22, top: 16, bottom: 44 },
      legend: { show: false },
      tooltip: { trigger, confine: true, textStyle: { fontSize: 12 }, formatter: (points) => tooltip(lines, x.name, points) },
      xAxis: axis(x, 26),
      yAxis: axis(y, 48),
      series: lines.map(series),
    },
    true,
  );
  place.lastChild.replaceChildren(
    ...lines.filter((line) => !line.backdrop).map((line) => {
      const button = element("button", line.name);
      button.prepend(swatch(line));
      button.setAttribute("aria-pressed", "true");
      button.onclick = () => {
        button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") === "false"));
        chart.dispatchAction({ type: "legendToggleSelect", name: line.id });
      };
      return button;
    }),
  );
}
