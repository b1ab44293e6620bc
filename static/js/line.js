// The line to the server. A request that meets a dead spot is sent again until it is answered, and one sign says so meanwhile.
// Repeating is safe, since a move names the game and the row that it was meant for.
import { hear, onHtmx, one, tell } from "./dom.js";

/** A guess needs no thought from the server, so one that is unanswered for this long is taken for lost. */
const GUESS_MS = 1500;
/** Any other request may just be slow, so the line is checked first. */
const DOUBT_MS = 800;
const TIMEOUT_MS = 15000;
/** How long a check may go unanswered before the sign, and before the next one. */
const CHECK_MS = 1000;
/** Giving up on a check closes its connection, of which a browser has only six. */
const CHECK_TIMEOUT_MS = 3500;

const sign = one("#line-state");
/** All that is waiting for the line. */
const waiting = new Set();

/**
 * @param {object} who
 * @param {boolean} down
 */
function report(who, down) {
  if (down) waiting.add(who);
  else waiting.delete(who);
  if (!sign || waiting.size > 0 === sign.hasChildNodes()) return;
  sign.textContent = waiting.size ? `${sign.dataset.down}` : "";
  document.body.toggleAttribute("data-cut-off", waiting.size > 0);
}

/** @type {Promise<boolean> | undefined} */
let checking;

/** Waits until the server answers, and tells whether the line had been dead. */
function check() {
  return (checking ||= new Promise((resolve) => {
    let asked = 0;
    let over = false;
    const ask = async () => {
      const retry = asked++ > 0;
      const attempt = new AbortController();
      report(check, retry);
      setTimeout(() => attempt.abort(), CHECK_TIMEOUT_MS);
      // With a cache, a browser holds a request back until an earlier one for the same address is answered.
      const answer = await fetch(`${sign?.dataset.check}`, { signal: attempt.signal, cache: "no-store" }).then((reply) => reply.text()).catch(() => "");
      if (over || answer !== "ok\n") return;
      over = true;
      clearInterval(timer);
      checking = undefined;
      report(check, false);
      tell("line:up", retry);
      resolve(retry);
    };
    const timer = setInterval(ask, CHECK_MS);
    ask();
  }));
}

/**
 * Sends a request once. It returns nothing unless the game itself has answered in full.
 * @param {import("./dom.js").Exchange["request"]} request
 * @param {number} tries how often it has been sent before
 */
async function send(request, tries) {
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const guess = request.body?.has("guess");
  request.signal.onabort = abort;
  const timers = [
    setTimeout(abort, request.timeout ?? TIMEOUT_MS),
    setTimeout(async () => {
      if (guess) report(request, true);
      // On a line that is merely slow, the answer comes before the check's.
      if ((await check()) || guess) abort();
    }, guess ? GUESS_MS * (tries + 1) : DOUBT_MS),
  ];
  try {
    const reply = await fetch(request.action, { ...request, signal: attempt.signal });
    const text = await reply.text();
    // A proxy's page is no fragment, and must not land in the history.
    if (reply.ok ? !/<html/i.test(text) : /^<(hx-|main)/.test(text)) return new Response(text || null, reply);
  } catch {
    // The caller tries again.
  } finally {
    timers.forEach(clearTimeout);
  }
}

onHtmx("before:request", (exchange) => {
  const { request, sourceElement } = exchange;
  if (sourceElement.id === "stream") return;
  clearTimeout(exchange.requestTimeout);
  exchange.fetch = async () => {
    for (let tries = 0; !request.signal.aborted; tries++) {
      const reply = await send(request, tries);
      if (reply) return reply;
      if (request.signal.aborted) break;
      report(request, true);
      await new Promise((resolve) => setTimeout(resolve, Math.min(tries, 2) * CHECK_MS));
      await check();
    }
    throw new DOMException("", "AbortError"); // a newer request has replaced it
  };
});
onHtmx("finally:request", ({ request }) => report(request, false));

// A room's stream, which is in another bundle, shares the sign and the checks.
hear("line:stream", (live) => report(document, !live));
hear("line:doubt", check);
addEventListener("offline", check);
