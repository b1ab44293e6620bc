// The hint panel: it lights its rows, makes room for itself, and talks to the memo.
import { all, on, onHtmx, one } from "./dom.js";

function paint() {
  const panel = one("#hint[open] .panel");
  const cited = panel?.querySelector("[data-rows]")?.getAttribute("data-rows")?.split(" ") ?? [];
  all("#history li").forEach((row, i) => row.classList.toggle("lit", cited.includes(`${i + 1}`)));
  document.body.toggleAttribute("data-hinting", Boolean(panel));
  const dock = one("#dock");
  if (!dock) return;
  // A tall panel takes its room from the history, and never covers it.
  dock.style.minHeight = "";
  if (panel && panel.offsetHeight > dock.offsetHeight) dock.style.minHeight = `${panel.offsetHeight}px`;
  if (!dock.style.length) dock.removeAttribute("style");
  one("#history .lit")?.scrollIntoView({ block: "nearest" });
}

on("click", "#hints .mark", (button) => {
  const detail = all("#hints [data-fact]").map((fact) => fact.dataset.fact);
  document.dispatchEvent(new CustomEvent("memo:mark", { detail }));
  button.textContent = button.dataset.done ?? "";
});

function readMemo() {
  /** @type {string[]} */
  const marks = [];
  document.dispatchEvent(new CustomEvent("memo:read", { detail: marks }));
  return marks.join();
}

/** The marks that the coach was last asked about. */
let checked = "";

on("click", "#hints [name=memo]", (button) => {
  checked = readMemo();
  button.setAttribute("value", checked);
});

// A verdict holds only for the marks that it was given.
function dropOldVerdict() {
  const verdict = one("#hints [data-memo-check]")?.parentElement;
  if (!verdict || readMemo() === checked) return;
  verdict.remove();
  paint();
}
for (const type of ["click", "keyup", "storage"]) addEventListener(type, dropOldVerdict);

// Neither event bubbles. A style sheet that loads changes the panel's height.
document.addEventListener("toggle", paint, true);
document.addEventListener("load", paint, true);
addEventListener("resize", paint);
onHtmx("after:swap", dropOldVerdict);
onHtmx("after:swap", paint);
paint();
