// What every page loads. The game works without it: no rule is written here.
import { on, onHtmx, one } from "./dom.js";
import { adoptEntry, field, fill } from "./entry.js";
import { paintMemo } from "./memo.js";
import { closeSheets } from "./sheets.js";
import "./share.js";

const SLIP_MS = 500;

/** When the result appeared where the send key was. */
let endedAt = -Infinity;
let ended = Boolean(one(".result"));

function paint() {
  paintMemo();
  adoptEntry();
}

function sayOffline() {
  const alert = Object.assign(document.createElement("p"), { role: "alert", textContent: document.body.dataset.offline });
  closeSheets();
  one("#notice")?.replaceChildren(alert);
}

onHtmx("error", (exchange) => exchange.request.method === "POST" && sayOffline());

onHtmx("after:request", ({ request, response, sourceElement, text }, event) => {
  const input = field();
  const taken = (response?.status ?? 0) < 400;
  // A proxy's page is no fragment, and must not land in the history.
  const foreign = taken ? /<html/i.test(text) : !/^<(hx-|main)/.test(text);
  if (request.method !== "POST") {
    // A warning is late once its digits have changed, or have been refused.
    const late = request.action.includes("/check?") && (!request.action.endsWith(`=${input?.value}`) || one("[role=alert]"));
    if (foreign || late) event.preventDefault();
  } else if (foreign) {
    event.preventDefault();
    sayOffline();
  } else if (!taken) {
    closeSheets();
  } else if (!sourceElement.closest(".hint")) {
    closeSheets();
    // A move that was taken clears its text, but not what was typed ahead.
    const typed = input?.value ?? "";
    const sent = request.body?.get(input?.name ?? "") ?? typed;
    if (typed.startsWith(sent)) fill(typed.slice(sent.length));
    one(".field")?.scrollTo(0, 0);
  }
});

onHtmx("after:swap", () => {
  const result = one(".result");
  const state = result?.dataset.ending;
  if (state) one("#board")?.setAttribute("data-state", state);
  paint();
  if (result && !ended) {
    endedAt = performance.now();
    if (!document.activeElement?.matches("input")) one(".result .primary")?.focus();
  } else if (document.activeElement === document.body || (ended && !result)) {
    field()?.focus({ preventScroll: true });
  }
  ended = Boolean(result);
});

// A second tap meant for the send key must not start a new game.
on("click", ".result", (_, event) => {
  if (performance.now() - endedAt < SLIP_MS) event.preventDefault();
});

// A page brought back by the Back button may be behind.
addEventListener("pageshow", (event) => event.persisted && one("#board") && location.reload());

paint();
