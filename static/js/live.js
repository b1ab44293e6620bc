// Clocks and countdowns, and the care that a room's stream needs.
import { all, onHtmx, one } from "./dom.js";

const RETRY_MS = 3000;

/**
 * When each clock runs out by this device's time, which need not agree with the server's.
 * @type {WeakMap<HTMLElement, {left: string, end: number}>}
 */
const clocks = new WeakMap();

function tick() {
  for (const element of all("[data-left]")) {
    const left = element.dataset.left ?? "";
    let clock = clocks.get(element);
    if (clock?.left !== left) clocks.set(element, (clock = { left, end: Date.now() + Number(left) }));
    const seconds = Math.max(0, Math.ceil((clock.end - Date.now()) / 1000));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    /** @param {number} n */
    const two = (n) => `${n}`.padStart(2, "0");
    element.textContent = `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
  }
}
setInterval(tick, 250);
onHtmx("after:swap", tick);
tick();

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

// The stream repeats the whole room, and must not wipe a refusal that the player is reading.
let kept = /** @type {{turn?: string, nodes: Node[]}} */ ({ nodes: [] });
const turn = () => one("#prompt label")?.textContent ?? undefined;
document.addEventListener("htmx:sse:before:message", () => {
  kept = { turn: turn(), nodes: all("#notice > *").map((node) => node.cloneNode(true)) };
});
document.addEventListener("htmx:sse:after:message", () => {
  const notice = one("#notice");
  if (kept.turn !== turn() || notice?.firstChild) return;
  for (const node of kept.nodes) /** @type {Element} */ (node).setAttribute("aria-live", "off");
  notice?.append(...kept.nodes);
});

// The extension never retries a first connection that failed.
onHtmx("finally:request", ({ sourceElement, response }) => {
  const streaming = response?.headers.get("Content-Type")?.includes("event-stream");
  if (sourceElement.id === "stream" && !streaming) setTimeout(() => sourceElement.dispatchEvent(new Event("retry")), RETRY_MS);
});

// The room is gone, or no longer open to this player: its page says why.
one("#stream")?.addEventListener("gone", () => location.reload());
