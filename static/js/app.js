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
  adoptEntry();
  paintMemo();
}

function sayOffline() {
  const alert = Object.assign(document.createElement("p"), { role: "alert", textContent: document.body.dataset.offline });
  closeSheets();
  one("#notice")?.replaceChildren(alert);
}

onHtmx("error", (exchange) => exchange.request.method === "POST" && sayOffline());

// An error page from a proxy is no fragment, and must not land in the history.
onHtmx("before:swap", ({ response, text }, event) => {
  if (!response || response.status < 400 || response.status === 422 || text.startsWith("<hx-partial")) return;
  event.preventDefault();
  sayOffline();
});

// A move that was taken clears its text, but not what was typed ahead.
onHtmx("after:request", ({ request, response, sourceElement }) => {
  if (request.method !== "POST" || !response) return;
  if (response.status >= 400 || !sourceElement.closest(".hint")) closeSheets();
  const input = field();
  if (!input || response.status >= 400 || sourceElement.closest(".hint")) return;
  const sent = request.body?.get(input.name) ?? input.value;
  if (input.value.startsWith(sent)) fill(input.value.slice(sent.length));
  one(".field")?.scrollTo(0, 0);
});

onHtmx("after:swap", () => {
  const result = one(".result");
  const state = result?.dataset.ending;
  if (state) one("#board")?.setAttribute("data-state", state);
  paint();
  if (result && !ended) {
    endedAt = performance.now();
    one(".result .primary")?.focus();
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
