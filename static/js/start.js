// A page is plain forms until its scripts have started, and goes back to them if one fails.
import { one, plain } from "./dom.js";

/** @typedef {Window & {htmx?: {process(element: Element): void}}} MayHaveHtmx */

function fallBack() {
  document.body.classList.add("plain");
  delete document.body.dataset.pencil;
  one(".slots")?.classList.remove("drawn");
  one(".slots input")?.setAttribute("inputmode", "numeric");
}

/** @param {() => void} paint draws what the scripts add to the page */
export function start(paint) {
  const { htmx } = /** @type {MayHaveHtmx} */ (window);
  if (!htmx) return;
  // Extensions and chat apps add scripts of their own, whose errors are none of ours.
  addEventListener("error", ({ filename }) => filename?.includes("/static/") && fallBack());
  // While the page is plain, htmx must not see a submit, so that the browser sends the form.
  addEventListener("submit", (event) => plain() && event.stopPropagation(), true);
  document.body.classList.remove("plain");
  paint();
  document.body.removeAttribute("hx-ignore");
  htmx.process(document.body);
}
