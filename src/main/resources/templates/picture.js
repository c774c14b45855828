// Saves a figure as a picture that says by itself what it shows, in the colours of a white page.
"use strict";

const PICTURE = { width: 900, plot: 520, margin: 20, swatch: 36, gap: 10 };

// Returns how many lines some things fill, when they are set side by side across the picture.
function linesFilled(widths, gap) {
  let lines = 0;
  let room = 0;
  for (const width of widths) {
    if (width > room) [lines, room] = [lines + 1, scaled(PICTURE.width - 2 * PICTURE.margin)];
    room -= width + gap;
  }
  return lines;
}

const widthOf = (text, font) => Object.assign(element("canvas").getContext("2d"), { font }).measureText(text).width;
const linesOf = (text, font) => (text ? linesFilled(text.split(" ").map((word) => widthOf(word, font)), widthOf(" ", font)) : 0);

// The picture grows with its title and its legend, so that neither covers the plot.
function pictureOptions(id) {
  const figure = figures.get(id);
  const shown = figure.lines.filter((line) => !line.backdrop && !isHidden(id, line));
  const small = `${scaled(12)}px sans-serif`;
  const top = scaled(24 + 20 * linesOf(figure.title, `bold ${scaled(15)}px sans-serif`) + 16 * linesOf(figure.details, small));
  const bottom = scaled(16 + 25 * linesFilled(shown.map((line) => scaled(PICTURE.swatch + 5) + widthOf(caption(line), small)), scaled(PICTURE.gap)));
  const wrapped = { fontFamily: "sans-serif", width: scaled(PICTURE.width - 2 * PICTURE.margin), overflow: "break" };
  const plain = options(id, figure);
  return {
    ...plain,
    height: top + scaled(PICTURE.plot) + bottom,
    backgroundColor: paint("paper"),
    title: {
      text: figure.title,
      subtext: figure.details,
      left: scaled(PICTURE.margin - 5),
      top: scaled(8),
      textStyle: { ...wrapped, color: paint("ink"), fontSize: scaled(15), lineHeight: scaled(20) },
      subtextStyle: { ...wrapped, ...lettering(), lineHeight: scaled(16) },
    },
    legend: {
      ...plain.legend,
      show: true,
      width: wrapped.width,
      bottom: scaled(8),
      itemWidth: scaled(PICTURE.swatch),
      itemGap: scaled(PICTURE.gap),
      itemStyle: { opacity: shown.at(-1)?.scatter ? 1 : 0 },
      textStyle: { ...lettering("ink"), fontFamily: "sans-serif" },
      data: shown.map((line) => line.name),
      formatter: (name) => caption(shown.find((line) => line.name === name)),
    },
    grid: { ...plain.grid, left: scaled(PICTURE.margin), top: top + plain.grid.top, bottom: bottom + plain.grid.bottom },
  };
}

const fileName = (title) => `${title.toLowerCase().match(/[\p{L}\p{N}]+(\.\d+)?/gu).join("-").slice(0, 120)}.png`;

function savePicture(id) {
  document.documentElement.classList.add("paper");
  const { height, ...picture } = pictureOptions(id);
  document.documentElement.classList.remove("paper");
  const chart = echarts.init(element("canvas"), null, { width: scaled(PICTURE.width), height, devicePixelRatio: 2 });
  chart.setOption(picture);
  element("a", "", { href: chart.getDataURL({ pixelRatio: 2 }), download: fileName(figures.get(id).title) }).click();
  chart.dispose();
}
