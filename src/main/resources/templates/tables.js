// Sorts each table by the heading that is pressed, and hides the rows that the filter does not match.
const byText = new Intl.Collator(undefined, {numeric: true}).compare;

function compare(a, b) {
  const difference = parseFloat(a) - parseFloat(b);
  return Number.isNaN(difference) ? byText(a, b) : difference;
}

for (const heading of document.querySelectorAll("thead th")) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener("click", () => {
    const ascending = heading.getAttribute("aria-sort") !== "ascending";
    for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
    const body = heading.closest("table").tBodies[0];
    const text = row => row.cells[heading.cellIndex].textContent.trim();
    body.append(...[...body.rows].sort((a, b) => compare(text(a), text(b)) * (ascending ? 1 : -1)));
  });
}

const filter = document.querySelector("#filter");
function narrow() {
  const wanted = filter.value.trim().toLowerCase();
  for (const row of document.querySelectorAll(".filtered tbody tr")) {
    row.hidden = !row.textContent.toLowerCase().includes(wanted);
  }
}
filter.addEventListener("input", narrow);
// The browser may put the text back after Back.
addEventListener("pageshow", narrow);
