// The wide screen's memo grid. It is in view from the start, so it does not wait for the memo's own script.
import { all, one } from "./dom.js";

/** Lays out the grid, a column for each scope. */
export function buildGrid() {
  const grid = one(".grid");
  const scopes = all(".scopes button");
  if (!grid || !scopes.length || grid.childElementCount === scopes.length * 11) return;
  grid.replaceChildren();
  for (const { textContent, dataset } of scopes) {
    grid.append(Object.assign(document.createElement("span"), { textContent, className: "muted" }));
    for (const digit of "0123456789") {
      const cell = Object.assign(document.createElement("button"), { textContent: digit, className: "button", tabIndex: -1 });
      Object.assign(cell.dataset, { cell: dataset.scope + digit, name: textContent });
      cell.setAttribute("translate", "no");
      grid.append(cell);
    }
  }
}
