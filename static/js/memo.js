// The memo pad. Marks are the player's own notes: they stay on the device, unless the player asks the coach to check them.
import { all, field, isChord, on, onHtmx, one, plain, set, tell } from "./dom.js";
import { tryStorage } from "./storage.js";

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
  const stored = tryStorage(() => JSON.parse(localStorage.getItem(STORAGE) ?? ""));
  if (Array.isArray(stored) && stored.every(Array.isArray)) games = /** @type {typeof games} */ (stored);
}

/** @returns {Marks} */
const marks = () => ({ ...games.find(([id]) => id === game())?.[1] });

/** @returns {Marks} the marks, over those that the setting makes for an out */
function shown() {
  const outs = "autocross" in document.body.dataset ? all(':is(#history,#clues) [data-balls="0"][data-strikes="0"] .code b') : [];
  return { ...Object.fromEntries(outs.map((digit) => [ANY + digit.textContent, "out"])), ...marks() };
}

/** @param {string} cell */
function cycle(cell) {
  /** @type {Mark[]} */
  const order = cell[0] === ANY ? ["", "out", "in"] : ["", "not", "here"];
  save({ [cell]: order[(order.indexOf(shown()[cell] ?? "") + 1) % order.length] });
}

/** @param {Marks} changes */
function save(changes) {
  games = [[game(), { ...marks(), ...changes }], ...games.filter(([id]) => id !== game()).slice(0, GAMES_KEPT - 1)];
  tryStorage(() => localStorage.setItem(STORAGE, JSON.stringify(games)));
  paintMemo();
}

/**
 * @param {HTMLElement} key
 * @param {Mark[]} byPlace
 */
function paintPips(key, byPlace) {
  key.querySelector(".pips")?.remove();
  if (!key.toggleAttribute("data-places", byPlace.some(Boolean))) return;
  const pips = Object.assign(document.createElement("span"), { className: "pips" });
  pips.append(...byPlace.map((className) => Object.assign(document.createElement("i"), { className })));
  key.append(pips);
}

/**
 * Draws the marks on the coach's grid, with what they plainly imply.
 * @param {Marks} current
 * @param {string[]} places
 */
function paintKnown(current, places) {
  const placed = Object.keys(current).filter((cell) => current[cell] === "here");
  all(".memo-grid b").forEach((cell, i) => {
    const [place, digit] = [places[Math.floor(i / 10) - 1] ?? ANY, `${i % 10}`];
    const isPlaced = placed.some((other) => other[1] === digit);
    const isTaken = isPlaced || current[ANY + digit] === "out" || placed.some((other) => other[0] === place);
    cell.dataset.byRule ??= cell.dataset.known ?? "";
    set(cell, "data-known", cell.dataset.byRule || current[place + digit] || (place === ANY ? isPlaced && "in" : isTaken && "not"));
  });
}

/** Draws the marks on the history, the keypad and the grid. */
function paintMemo() {
  if (plain()) return;
  const current = shown();
  const words = one(".grid")?.dataset ?? {};
  const places = [..."01234".slice(0, Number(one("#board")?.dataset.length))];
  const pencil = "pencil" in document.body.dataset;
  /** @param {string | null} digit */
  const anywhere = (digit) => current[ANY + digit] || (places.some((place) => current[place + digit] === "here") && "in");
  /** @type {(key: HTMLElement, mark: Mark | false | undefined) => void} */
  const label = (key, mark) => {
    set(key, "data-mark", mark);
    set(key, "aria-label", [key.textContent, key.dataset.name, mark && words[mark]].filter(Boolean).join(", "));
  };

  all(":is(#history,#clues) .code b").forEach((digit, i) => {
    const mark = anywhere(digit.textContent);
    set(digit, "data-mark", (mark !== "out" && current[places[i % places.length] + digit.textContent]) || mark);
  });
  for (const key of all(".keypad button")) {
    const digit = key.textContent;
    label(key, pencil && scope !== ANY ? current[scope + digit] : anywhere(digit));
    paintPips(key, places.map((place) => current[place + digit] ?? ""));
  }
  const how = one(".memo-how");
  how?.replaceChildren(how.dataset[scope === ANY ? "any" : "place"] ?? "");
  paintKnown(current, places);
  for (const cell of all("[data-cell]")) label(cell, current[cell.dataset.cell ?? ""]);
  for (const button of all(".scopes button")) set(button, "aria-pressed", `${button.dataset.scope === scope}`);
  one(".pencil")?.setAttribute("aria-pressed", `${pencil}`);
}

/** @param {boolean} [inHand] */
function takePencil(inHand) {
  document.body.toggleAttribute("data-pencil", inHand);
  scope = ANY;
  paintMemo();
  tell("entry:paint");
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
  if (plain() || !one(".pencil") || event.target !== field() || isChord(event)) return;
  const pencil = "pencil" in document.body.dataset;
  const scopes = all(".scopes button");
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (pencil && /^\d$/.test(event.key)) cycle(scope + event.key);
  else if (pencil && step) scopes[scopes.findIndex((button) => button.dataset.scope === scope) + step]?.click();
  else return;
  event.preventDefault();
}, true);

// Other scripts reach the memo by two events on the document, whose detail is a
// list of facts: "9 out", "5 in", "5 at 2", "5 not at 2". Places count from 1.
/** @param {Event} event */
const factsOf = (event) => /** @type {CustomEvent<string[]>} */ (event).detail;

// Marks each fact. One that no mark can hold, such as "1 of 09", is passed over.
document.addEventListener("memo:mark", (event) => {
  /** @type {Marks} */
  const changes = {};
  for (const fact of factsOf(event)) {
    const [, digit, word, place] = /^(\d) (in|out|at|not)\D*(\d?)$/.exec(fact) ?? [];
    if (digit) changes[(place ? Number(place) - 1 : ANY) + digit] = /** @type {Mark} */ (word === "at" ? "here" : word);
  }
  save(changes);
});

// Adds what is marked to the list.
document.addEventListener("memo:read", (event) => {
  for (const [[where, digit], mark] of Object.entries(shown())) {
    const atPlace = `${mark === "not" ? "not " : ""}at ${Number(where) + 1}`;
    if (mark) factsOf(event).push(`${digit} ${where === ANY ? mark : atPlace}`);
  }
});

addEventListener("storage", () => {
  load();
  paintMemo();
});
load();
paintMemo();
onHtmx("after:swap", () => (one(".pencil") ? paintMemo() : takePencil(false)));
