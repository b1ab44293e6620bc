// The hint panel: it lights its rows, makes room for itself, and talks to the memo. It loads when the panel first opens.
import { all, on, onHtmx, one } from "./dom.js";

function paint() {
  const panel = one("#hint[open] .panel");
  const cited = panel?.querySelector("[data-rows]")?.getAttribute("data-rows")?.split(" ") ?? [];
  all("#history li").forEach((row, i) => row.classList.toggle("lit", cited.includes(`${i + 1}`)));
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

on("click", "#hints [name=memo]", (button) => {
  /** @type {string[]} */
  const marks = [];
  document.dispatchEvent(new CustomEvent("memo:read", { detail: marks }));
  button.setAttribute("value", marks.join());
});

// Neither event bubbles. A style sheet that loads changes the panel's height.
document.addEventListener("toggle", paint, true);
document.addEventListener("load", paint, true);
addEventListener("resize", paint);
onHtmx("after:swap", paint);
paint();
