// A room's board is redrawn by replies and by events, and neither may undo the other or the player.
import { all, isChord, on, onHtmx, one } from "./dom.js";

// A move is answered twice, by its reply and by the stream, in either order. Only the newer counts.
onHtmx("before:swap", ({ response, text }, event) => {
  const board = one("#board[data-version]");
  if (!board) return;
  const whole = /<main [^>]*data-version="(\d+)"/.exec(text);
  const version = Number(whole?.[1] ?? response?.headers.get("Board-Version") ?? NaN);
  const shown = Number(board.dataset.version);
  if (version < shown || (version === shown && !whole)) event.preventDefault();
  else if (version > shown) board.dataset.version = `${version}`;
});

/** @param {ParentNode} board */
const turn = (board) => board.querySelector("#prompt label")?.textContent;

// An event repeats the whole room. It must not take the focus, nor wipe or repeat a refusal that is being read.
onHtmx("before:swap", ({ sourceElement }, event) => {
  const next = /** @type {CustomEvent<{tasks: {fragment: DocumentFragment}[]}>} */ (event).detail.tasks[0]?.fragment;
  if (sourceElement.id !== "stream" || !next) return;
  // The field on the page keeps its attributes through a morph.
  for (const board of [next, document]) board.querySelector("[autofocus]")?.removeAttribute("autofocus");
  if (turn(next) === turn(document)) next.querySelector("#notice:empty")?.append(...all("#notice > *").map((line) => line.cloneNode(true)));
});

// A duel's clock waits until both players have seen the board. Asking for the page says that this one has.
function reportSeen() {
  if (document.hidden || !one("[data-unseen]")) return;
  fetch(location.href.replace(/(\/rooms\/[^/?#]+).*/, "$1"), { method: "HEAD" }).catch(() => {}); // the next connection's board asks again
}
onHtmx("after:swap", reportSeen);
document.addEventListener("visibilitychange", reportSeen);

// The projector takes a digit at once, as any board does.
on("keydown", "body", (_, event) => {
  const typing = /** @type {Element} */ (event.target).matches("input, select");
  if (typing || isChord(event)) return;
  if (/^(\d|Backspace)$/.test(event.key)) one("#throw .text")?.focus();
});

// Closing the round's settings cancels what was chosen there. The event does not bubble.
document.addEventListener("toggle", ({ target }) => {
  if (target === one("#set-up:not([open])")) /** @type {HTMLFormElement} */ (one("#set-up form")).reset();
}, true);

// A race's list or a class's favourites stay in view beside the history, and scroll by themselves.
const field = one("#board[data-version] .field");
if (field) new ResizeObserver(() => document.documentElement.style.setProperty("--field-height", `${field.clientHeight}px`)).observe(field);
