// What every page loads. The game works without it: no rule is written here.
import "./slips.js";
import "./line.js";
import "./loader.js";
import { field, onHtmx, one, plain, tell } from "./dom.js";
import { adoptEntry, fill } from "./entry.js";
import { buildGrid } from "./grid.js";
import { start } from "./start.js";

let ended = Boolean(one(".result"));
/** Names the game on the board and whose side of it is shown. */
const side = () => one("#board")?.dataset.memo;
let shownSide = side();

function paint() {
  if (plain()) return;
  buildGrid();
  adoptEntry();
}

onHtmx("after:request", ({ request, response, sourceElement }, event) => {
  const input = field();
  const taken = (response?.status ?? 0) < 400;
  // A projector's panel holds many controls, so using one leaves it open.
  const panel = one(".stage-panel[open]");
  if (request.method !== "POST") {
    // A warning is late once its digits have changed, or have been refused.
    const late = request.action.includes("/check?") && (!request.action.endsWith(`=${input?.value}`) || one("[role=alert]"));
    if (late) event.preventDefault();
  } else if (!taken) {
    // A move that was refused goes back in the slots, and in view.
    const typed = request.body?.get(input?.name ?? "");
    if (typed) fill(typed);
    tell("panels:close", panel);
  } else if (!sourceElement.closest(".hint")) {
    tell("panels:close", panel);
    if (sourceElement.id !== "entry") fill("");
    one(".field")?.scrollTo(0, 0);
  }
});

onHtmx("after:swap", ({ request, response }) => {
  // What was typed ahead is not for the next game or round, nor for the other player on this phone.
  if (side() !== shownSide && (request.method !== "POST" || response?.status === 200)) fill("");
  shownSide = side();
  const result = one(".result");
  const state = result?.dataset.ending;
  if (state) one("#board")?.setAttribute("data-state", state);
  one("#board")?.toggleAttribute("data-begun", Boolean(field() && one("#history li")));
  paint();
  if (result && !ended) {
    if (!document.activeElement?.matches("input")) one(".result .primary")?.focus();
  } else if (document.activeElement === document.body || (ended && !result)) {
    field()?.focus({ preventScroll: true });
  }
  ended = Boolean(result);
});

// A page brought back by the Back button may be behind, or be that of a player who has signed out.
addEventListener("pageshow", (event) => event.persisted && location.reload());

start(paint);
