"use strict";

// The first click on a heading sorts upwards, and the next downwards. Scores have decimals, which a collator splits.
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const compare = (a, b) => (a !== "" && b !== "" && !isNaN(a - b) ? a - b : collator.compare(a, b));

function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
  const keyed = [...body.rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, key: cell && cell.colSpan === 1 ? cell.textContent.trim() : "" };
  });
  keyed.sort((a, b) => direction * compare(a.key, b.key));
  body.replaceChildren(...keyed.map((entry) => entry.row));
}

function filter() {
  const words = document.getElementById("search").value.toLowerCase().split(/\s+/);
  const verdict = document.getElementById("verdict").value;
  const rows = [...document.getElementById("grid").tBodies[0].rows];
  for (const row of rows) {
    const text = row.dataset.words.toLowerCase();
    row.hidden = (verdict !== "" && row.dataset.verdict !== verdict) || !words.every((word) => text.includes(word));
  }
  const shown = document.getElementById("shown");
  const matching = rows.filter((row) => !row.hidden).length;
  shown.value = shown.dataset.text.replace("SHOWN", matching).replace("TOTAL", rows.length);
}

document.addEventListener("input", filter);
document.addEventListener("change", filter);
document.addEventListener("click", ({ target }) => {
  if (target.dataset.open) document.getElementById(target.dataset.open).showModal();
  else if (target.matches(".grid thead button")) sortBy(target.parentElement);
});
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((group) => (group.open = true)));
