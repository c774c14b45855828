// Sorts each table by the heading that is pressed, and hides the rows that the filter does not match.
const byText = new Intl.Collator(undefined, {numeric: true}).compare;
const filter = document.querySelector("#filter");
// It is kept in the history, so that Back finds the page as it was left.
const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
const view = (cameBack && history.state) || {sorts: {}, filter: ""};
const remember = () => history.replaceState(view, "");

// A score sorts by its share of its maximum, and a cell with no number before all others.
function amount(cell) {
  const [points, most = 1] = (cell.dataset.share ?? cell.textContent).split(/ of |\//).map(parseFloat);
  return Number.isFinite(points / most) ? points / most : -1;
}

function sort(table, {column, ascending}) {
  const headings = [...table.tHead.rows[0].cells];
  // A regrade may have written the page anew, with fewer columns.
  if (column >= headings.length) return;
  for (const heading of headings) heading.removeAttribute("aria-sort");
  headings[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const compare = headings[column].matches(".text")
    ? (a, b) => byText(a.textContent.trim(), b.textContent.trim())
    : (a, b) => amount(a) - amount(b);
  const body = table.tBodies[0];
  body.append(...[...body.rows].sort((a, b) => compare(a.cells[column], b.cells[column]) * (ascending ? 1 : -1)));
}

for (const heading of document.querySelectorAll("thead th")) {
  const table = heading.closest("table");
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const order = {column: heading.cellIndex, ascending: heading.getAttribute("aria-sort") !== "ascending"};
    // Each sort breaks the ties of the next, so all are kept.
    view.sorts[table.id] = [...(view.sorts[table.id] ?? []).filter(old => old.column !== order.column), order];
    sort(table, order);
    remember();
  });
}
for (const table of document.querySelectorAll("table")) view.sorts[table.id]?.forEach(order => sort(table, order));

// These letters have no accent that Unicode can take off.
const PLAIN = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ı": "i", "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "’": "'"};
const plain = text => text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/./gu, letter => PLAIN[letter] ?? letter);

function narrow() {
  const wanted = filter.value.trim();
  for (const table of document.querySelectorAll("table.filtered")) {
    const rows = [...table.tBodies[0].rows];
    for (const row of rows) row.hidden = !plain([...row.cells].map(cell => cell.textContent).join(" ")).includes(plain(wanted));
    // Paper has no filter to look at. In the heading, this is on every page.
    table.querySelector(".narrowed")?.remove();
    if (wanted) {
      const note = Object.assign(document.createElement("th"), {className: "text", colSpan: table.tHead.rows[0].cells.length});
      note.textContent = `Filtered by “${wanted}”: ${rows.filter(row => !row.hidden).length} of ${rows.length} rows`;
      Object.assign(table.tHead.insertRow(), {className: "narrowed printed"}).append(note);
    }
  }
}
filter.addEventListener("input", () => {
  view.filter = filter.value;
  remember();
  narrow();
});
addEventListener("pageshow", () => {
  remember();
  filter.value = view.filter;
  narrow();
});
// A link within the page makes a new entry in the history.
addEventListener("hashchange", remember);

// On paper, the scores are cut into tables that each fit its width, with the names and the totals in each.
const PRINTED_COLUMNS = 18;
const sheets = document.querySelector("#sheets");
addEventListener("beforeprint", () => {
  const whole = document.querySelector("#students");
  const columns = whole.tHead.rows[0].cells.length - 2;
  const width = Math.ceil(columns / Math.ceil(columns / PRINTED_COLUMNS));
  sheets.replaceChildren();
  for (let first = 2; first < columns + 2; first += width) {
    const part = sheets.appendChild(whole.cloneNode(true));
    part.removeAttribute("id");
    for (const row of part.rows) {
      [...row.cells].filter((cell, k) => k >= 2 && (k < first || k >= first + width)).forEach(cell => cell.remove());
    }
  }
});
addEventListener("afterprint", () => sheets.replaceChildren());
