// A second tap or a held key does nothing. Every control of every page is covered here, and needs no markup for it.
import { all, onHtmx, one } from "./dom.js";
import { tryStorage } from "./storage.js";

const SLIP_MS = 500;
/** How far a second tap may land from the first. */
const SLIP_PX = 32;
/** After this long, a form whose page never came may be sent again. */
const RESEND_MS = 15000;
const STORAGE = "baseball.tap.1";

const CONTROLS = "a, button, summary";
/** The controls that are meant to be tapped quickly, and that commit nothing. */
const KEYS = ".keypad *, .erase, .pencil, .scopes *, .grid *, .by-digit *, .by-place *";

/**
 * The latest press of a control that is no key. One by keyboard is at (0, 0).
 * @type {{x: number, y: number, at: number, send?: boolean} | undefined}
 */
let last;
/** @type {WeakMap<Element, number>} when a swap brought, moved or changed each control */
const changedAt = new WeakMap();

/** @param {number} [time] */
const isRecent = (time = -Infinity) => performance.now() - time < SLIP_MS;

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", (event) => {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control || !event.isTrusted) return;
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [0, 0];
  const again = last && isRecent(last.at) && Math.hypot(x - last.x, y - last.y) < SLIP_PX;
  if (control.matches(KEYS)) {
    // The next guess may begin the moment that one is sent.
    if (again && !last?.send) ignore(event);
    else last = undefined;
    return;
  }
  const send = control.matches(".send");
  // What has just been typed is meant to be sent, however new the button is.
  const stray = (last || !send) && isRecent(changedAt.get(control));
  if (again || stray) ignore(event);
  // A tap that strayed did nothing, so the next is a first one.
  if (again || !stray) last = { x, y, at: performance.now(), send };
}, true);

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const acts = key === "Enter" ? ":not(textarea)" : key?.length === 1 && `${CONTROLS}, .slots input`;
  if (event.repeat && acts && target instanceof Element && target.matches(acts)) ignore(event);
  else if (key !== "Enter" && key !== " ") last = undefined;
}, true);
addEventListener("input", () => (last = undefined));
addEventListener("paste", () => (last = undefined));

// A swap can put a control under a finger that is already on its way to another.
// One that only counts something else, or has shifted by less than half its size, is still the one that was meant.
const survey = () => all(CONTROLS).map((control) => ({
  control,
  box: control.getBoundingClientRect(),
  meaning: [control.getAttribute("name"), control.getAttribute("value") ?? control.textContent?.replace(/\d/g, ""), one("#board")?.dataset.memo].join(),
}));
/** @type {ReturnType<typeof survey>} */
let beforeSwap = [];
onHtmx("before:swap", () => (beforeSwap = survey()));
onHtmx("after:swap", () => {
  for (const { control, box, meaning } of survey()) {
    const stayed = beforeSwap.some((was) => was.meaning === meaning && Math.abs(was.box.x - box.x) <= box.width / 2 && Math.abs(was.box.y - box.y) <= box.height / 2);
    if (!stayed) changedAt.set(control, performance.now());
  }
});

// So can a new page. It learns where the finger was, and counts from when it appears.
addEventListener("pagehide", () => tryStorage(() => sessionStorage.setItem(STORAGE, JSON.stringify(last ?? null))));
const tap = tryStorage(() => JSON.parse(sessionStorage.getItem(STORAGE) ?? ""));
if (tap) last = { ...tap, at: performance.now() };

// A plain form is sent once, however long its page takes to come. htmx has taken its own by now.
/** @type {WeakMap<EventTarget, number>} */
let sentAt = new WeakMap();
addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (performance.now() - (sentAt.get(form) ?? -Infinity) < RESEND_MS) event.preventDefault();
  else sentAt.set(form, performance.now());
});
addEventListener("pageshow", () => (sentAt = new WeakMap()));
