// The memo pad. Marks are the player's own notes: they stay on the device, and nothing checks them.
import { all, on, one, set } from "./dom.js";
import { field, paintEntry } from "./entry.js";

/** @typedef {"out" | "in" | "not" | "here" | ""} Mark */
/**
 * The marks of one game, by cell: a scope and a digit. The scope is a place from "0", or ANY.
 * @typedef {Partial<Record<string, Mark>>} Marks
 */

const ANY = "a";
const STORAGE = "baseball.memo.1";
const GAMES_KEPT = 12;

/** The scope that the keypad marks. */
let scope = ANY;
/** @type {[game: string, marks: Marks][]} newest first */
let games = [];

const game = () => one("#board")?.dataset.memo ?? "";

function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(STORAGE) ?? "");
    if (stored.every(Array.isArray)) games = stored;
  } catch {
    // With storage blocked, full or damaged, marks last as long as the page.
  }
}

/** @returns {Marks} */
const marks = () => ({ ...games.find(([id]) => id === game())?.[1] });

/** @returns {Marks} the marks, over those that the setting makes for an out */
function shown() {
  const outs = "autocross" in document.body.dataset ? all('#history [data-balls="0"][data-strikes="0"] .code b') : [];
  return { ...Object.fromEntries(outs.map((digit) => [ANY + digit.textContent, "out"])), ...marks() };
}

/** @param {string} cell */
function cycle(cell) {
  /** @type {Mark[]} */
  const order = cell[0] === ANY ? ["", "out", "in"] : ["", "not", "here"];
  const next = { ...marks(), [cell]: order[(order.indexOf(shown()[cell] ?? "") + 1) % order.length] };
  games = [[game(), next], ...games.filter(([id]) => id !== game()).slice(0, GAMES_KEPT - 1)];
  try {
    localStorage.setItem(STORAGE, JSON.stringify(games));
  } catch {
    // As in load().
  }
  paintMemo();
}

/** Lays out the wide screen's grid, a column for each scope. */
function buildGrid() {
  const grid = one(".grid");
  const scopes = all(".scopes button");
  if (!grid || grid.childElementCount === scopes.length * 11) return;
  grid.replaceChildren();
  for (const { textContent, dataset } of scopes) {
    grid.append(Object.assign(document.createElement("span"), { textContent, className: "muted" }));
    for (const digit of "0123456789") {
      const cell = Object.assign(document.createElement("button"), { textContent: digit, className: "button", tabIndex: -1 });
      Object.assign(cell.dataset, { cell: dataset.scope + digit, name: textContent });
      grid.append(cell);
    }
  }
}

/** Draws the marks on the history, the keypad and the grid. */
export function paintMemo() {
  if (!one(".pencil")) delete document.body.dataset.pencil;
  const current = shown();
  const words = one(".scopes")?.dataset ?? {};
  const places = [..."01234".slice(0, Number(one("#board")?.dataset.length))];
  const pencil = "pencil" in document.body.dataset;
  /** @param {string | null} digit */
  const anywhere = (digit) => current[ANY + digit] || (places.some((place) => current[place + digit] === "here") && "in");
  /** @type {(key: HTMLElement, mark: Mark | false | undefined) => void} */
  const label = (key, mark) => {
    set(key, "data-mark", mark);
    set(key, "aria-label", [key.textContent, key.dataset.name, mark && words[mark]].filter(Boolean).join(", "));
  };

  all("#history .code b").forEach((digit, i) => {
    const mark = anywhere(digit.textContent);
    set(digit, "data-mark", (mark !== "out" && current[places[i % places.length] + digit.textContent]) || mark);
  });
  for (const key of all(".keypad button")) {
    const digit = key.textContent;
    label(key, pencil && scope !== ANY ? current[scope + digit] : anywhere(digit));
    const pips = places.map((place) => ({ not: "×", here: "●" })[/** @type {"not"} */ (current[place + digit])] ?? "·").join("");
    set(key, "data-places", /[×●]/.test(pips) && pips);
  }
  buildGrid();
  for (const cell of all("[data-cell]")) label(cell, current[cell.dataset.cell ?? ""]);
  for (const button of all(".scopes button")) set(button, "aria-pressed", `${button.dataset.scope === scope}`);
  one(".pencil")?.setAttribute("aria-pressed", `${pencil}`);
}

/** @param {boolean} [inHand] */
function takePencil(inHand) {
  document.body.toggleAttribute("data-pencil", inHand);
  scope = ANY;
  paintMemo();
  paintEntry();
}

on("click", ".pencil", () => takePencil());
on("click", "[data-pencil] .keypad button", (key) => cycle(scope + key.textContent));
on("click", "[data-cell]", (cell) => cycle(cell.dataset.cell ?? ""));
on("click", ".scopes button", (button) => {
  scope = button.dataset.scope ?? ANY;
  paintMemo();
});
// Any move shows the slots again, since its answer is about them.
on("submit", "#board form", () => takePencil(false));

// Before the entry's own keys, which would type the digit.
document.addEventListener("keydown", (event) => {
  if (!one(".pencil") || event.target !== field() || event.ctrlKey || event.metaKey || event.altKey) return;
  const pencil = "pencil" in document.body.dataset;
  const scopes = all(".scopes button");
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (/^m$/i.test(event.key)) takePencil();
  else if (pencil && /^\d$/.test(event.key)) cycle(scope + event.key);
  else if (pencil && step) scopes[scopes.findIndex((button) => button.dataset.scope === scope) + step]?.click();
  else return;
  event.preventDefault();
}, true);

addEventListener("storage", () => {
  load();
  paintMemo();
});
load();
