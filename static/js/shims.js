// What htmx uses and the oldest supported browsers lack.

// Before 15.4, Safari does not say which <button> sent a form, so its name and value would be lost.
/** @type {HTMLButtonElement | null} */
let pressed = null;
addEventListener("click", ({ target }) => {
  pressed = target instanceof Element ? target.closest("button") : null;
}, true);
addEventListener("submit", (event) => {
  if (!event.submitter && pressed?.form === event.target) Object.defineProperty(event, "submitter", { value: pressed });
}, true);
