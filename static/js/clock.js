// Clocks and countdowns. The server gives the time left, since this device's time need not agree with its own.
import { all, onHtmx } from "./dom.js";

/** @param {number} n */
const twoDigits = (n) => `${n}`.padStart(2, "0");

/**
 * Swaps a countdown that has run out for the link that follows it, where there is one.
 * @param {HTMLElement} clock
 * @param {boolean} due
 */
function offerWhenDue(clock, due) {
  const waiting = clock.closest(".until-due");
  const offer = waiting?.nextElementSibling;
  if (!waiting || !offer) return;
  waiting.toggleAttribute("hidden", due);
  offer.toggleAttribute("hidden", !due);
}

function tick() {
  for (const clock of all("[role=timer]")) {
    const { dataset } = clock;
    // The attribute is removed once read, so that a swap restarts the clock even with the same value.
    if (dataset.left) dataset.end = `${Date.now() + Number(dataset.left)}`;
    delete dataset.left;
    const seconds = Math.max(0, Math.ceil((Number(dataset.end) - Date.now()) / 1000));
    const hours = Math.floor(seconds / 3600);
    const minutes = Math.floor(seconds / 60) % 60;
    const text = `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
    if (clock.textContent !== text) clock.textContent = text;
    offerWhenDue(clock, seconds === 0);
    if (seconds === 0 && dataset.told !== dataset.end) {
      dataset.told = dataset.end;
      setTimeout(() => clock.dispatchEvent(new Event("due", { bubbles: true })));
    }
  }
}
setInterval(tick, 250);
onHtmx("after:swap", tick);
tick();
