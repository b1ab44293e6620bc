// Keeps a room's stream open where htmx's extension alone would not, and says so when it is not.
import { hear, onHtmx, one, tell } from "./dom.js";
import { assemble } from "./parts.js";

const RETRY_MS = 3000;
/** The server speaks at least every 5 s, and the shortest clock is 30 s. */
const SILENCE_MS = 11000;
const CONNECT_MS = 5000;
/** A turn is too short to wait out a silence, so the line is checked this often while a duel's clock runs. */
const WATCH_MS = 800;
/** A reconnection that is quicker than this is not worth a word. */
const GRACE_MS = 1800;

/**
 * @typedef {object} StreamDetail
 * @property {{reader: ReadableStreamDefaultReader | null, delayCanceller: (() => void) | null}} [connection]
 * @property {number} [status]
 * @property {{event: string, data: string}} message
 */
/** @typedef {{process(element: Element): void, config: {sse?: object}}} Htmx */

const htmx = () => /** @type {Window & typeof globalThis & {htmx: Htmx}} */ (window).htmx;

/** @param {boolean} live */
const showLive = (live) => tell("line:stream", live);

/** @param {HTMLElement} stream */
function keepOpen(stream) {
  /** @type {StreamDetail["connection"]} */
  let connection;
  /** @type {Element | null} */
  let refusal = null;
  let fresh = true;
  let silenceTimer = 0;
  let graceTimer = 0;
  /** @type {(name: string, handle: (detail: StreamDetail) => void) => void} */
  const onStream = (name, handle) => stream.addEventListener(name, (event) => handle(/** @type {CustomEvent<StreamDetail>} */ (event).detail));

  // A connection can die unnoticed while a phone sleeps or changes networks. Ending it starts a new one.
  const reconnect = () => connection?.reader?.cancel().catch(() => {});
  const startGrace = () => {
    graceTimer ||= window.setTimeout(() => showLive(false), GRACE_MS);
  };
  const restartSilence = () => {
    clearTimeout(silenceTimer);
    silenceTimer = window.setTimeout(() => {
      showLive(false);
      reconnect();
    }, SILENCE_MS);
  };

  htmx().config.sse = { connectTimeout: CONNECT_MS };
  // htmx starts on a timer, which does not wait for an extension that is slow to arrive.
  addEventListener("DOMContentLoaded", () => {
    setTimeout(() => "htmxPowered" in stream.dataset || htmx().process(stream));
  });
  restartSilence();

  // The extension never retries a first connection that failed.
  onHtmx("finally:request", ({ sourceElement, response, text }) => {
    if (sourceElement !== stream || response?.headers.get("Content-Type")?.includes("event-stream")) return;
    if (response?.status === 404) return location.reload();
    if (text?.startsWith("<hx-partial")) refusal = one("#notice > *");
    startGrace();
    setTimeout(() => stream.dispatchEvent(new Event("retry")), RETRY_MS);
  });
  onStream("htmx:sse:before:connection", startGrace);
  onStream("htmx:sse:after:connection", (detail) => {
    connection = detail.connection;
    fresh = true;
    refusal?.remove();
    restartSilence();
  });

  onStream("htmx:sse:before:message", ({ message }) => {
    clearTimeout(graceTimer);
    graceTimer = 0;
    showLive(true);
    restartSilence();
    if (message.event === "whole" || message.event === "parts") {
      message.data = assemble(message.data, message.event === "whole");
      message.event = "";
    }
    if (!fresh || message.event) return;
    // A connection's first board is the truth, even if a restored backup has made it older than the page's.
    one("#board[data-version]")?.setAttribute("data-version", "0");
    fresh = false;
  });

  // The room is gone: its page says why.
  onStream("gone", () => location.reload());
  onStream("htmx:sse:error", ({ status }) => status === 404 && location.reload());

  setInterval(() => !document.hidden && one(".call-line") && one(".chip [role=timer]") && tell("line:doubt"), WATCH_MS);
  hear("line:up", (wasDead) => {
    if (!wasDead) return;
    reconnect();
    connection?.delayCanceller?.();
  });
  addEventListener("online", reconnect);
  listenWhileHidden(reconnect);
}

/**
 * The extension pauses in a hidden tab, whose title must still tell the turn. So the room's tab
 * that was seen last goes on listening, and only that one: six streams would block every request.
 * @param {() => void} onReturn
 */
function listenWhileHidden(onReturn) {
  // Where tabs cannot tell each other, every hidden one pauses.
  const tabs = typeof BroadcastChannel === "function" ? new BroadcastChannel("baseball.stream") : null;
  let seenLast = Boolean(tabs);
  tabs?.postMessage("seen");
  tabs?.addEventListener("message", () => {
    seenLast = false;
    if (document.hidden) document.dispatchEvent(new Event("visibilitychange"));
  });
  addEventListener("visibilitychange", (event) => {
    if (document.hidden) return seenLast && event.stopPropagation();
    seenLast = Boolean(tabs);
    tabs?.postMessage("seen");
    onReturn();
  }, true);
}

const stream = one("#stream");
if (stream) keepOpen(stream);
