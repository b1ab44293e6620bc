// A first visit has a budget, so a new solo board goes without later.js and later.css until it needs them.
import { on, onHtmx, one, tell } from "./dom.js";
import { tryStorage } from "./storage.js";

/** The controls that do nothing without them. */
const NEEDY = ".pencil, .sound, .grid button, summary";

/** @type {Promise<unknown> | undefined} */
let loading;
/** Whether a tap is waiting for them. */
let tapped = false;
/** The files that are still to come. Other pages name them in their head. */
const missing = new Set(document.body.dataset.later?.split(" "));

/** @param {string} url */
const add = (url) => new Promise((resolve) => {
  const element = url.endsWith(".js")
    ? Object.assign(document.createElement("script"), { src: url })
    : Object.assign(document.createElement("link"), { rel: "stylesheet", href: url });
  element.onload = () => resolve(missing.delete(url));
  element.onerror = resolve;
  // Other pages have it in this place too, so that the same rules win.
  one("[rel=stylesheet]")?.after(element);
});

/** Fetches what is missing. After a failure, the next call tries again. */
const loadLater = () => (loading ||= Promise.all([...missing].map(add)).then(() => (loading = undefined)));

onHtmx("before:request", loadLater);
onHtmx("after:request", loadLater);
on("click", NEEDY, async (control, event) => {
  if (!missing.size) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (tapped) return;
  tapped = true;
  await loadLater();
  tapped = false;
  if (missing.size) tell("line:doubt");
  else control.click();
});

// Forced colours need their styles at once, and marks may be waiting for this board.
if (matchMedia("(forced-colors)").matches || tryStorage(() => localStorage.length)) loadLater();
