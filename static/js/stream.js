// Keeps a room's stream open where htmx's extension alone would not.
import { onHtmx, one } from "./dom.js";

const RETRY_MS = 3000;

/** @typedef {{connection?: {reader: ReadableStreamDefaultReader | null}, status?: number}} StreamNews */
/** @typedef {{htmx: {process(element: Element): void}}} HasHtmx */

/** @param {HTMLElement} stream */
function keepOpen(stream) {
  /** @type {StreamNews["connection"]} */
  let connection;
  /** @type {Element | null} */
  let complaint = null;
  /** @type {(name: string, handle: (news: StreamNews) => void) => void} */
  const onStream = (name, handle) => stream.addEventListener(name, (event) => handle(/** @type {CustomEvent<StreamNews>} */ (event).detail));

  // htmx starts on a timer, which does not wait for an extension that is slow to arrive.
  addEventListener("DOMContentLoaded", () => {
    setTimeout(() => "htmxPowered" in stream.dataset || /** @type {Window & typeof globalThis & HasHtmx} */ (window).htmx.process(stream));
  });

  // The extension never retries a first connection that failed.
  onHtmx("finally:request", ({ sourceElement, response, text }) => {
    if (sourceElement !== stream || response?.headers.get("Content-Type")?.includes("event-stream")) return;
    if (response?.status === 404) return location.reload();
    if (text?.startsWith("<hx-partial")) complaint = one("#notice > *");
    setTimeout(() => stream.dispatchEvent(new Event("retry")), RETRY_MS);
  });
  onStream("htmx:sse:after:connection", (news) => {
    connection = news.connection;
    complaint?.remove();
  });

  // The room is gone: its page says why.
  onStream("gone", () => location.reload());
  onStream("htmx:sse:error", ({ status }) => status === 404 && location.reload());

  // A connection can die unnoticed while a phone sleeps or changes networks. Ending it starts a new one.
  const renew = () => connection?.reader?.cancel();
  addEventListener("online", renew);
  listenWhileHidden(renew);
}

/**
 * The extension pauses in a hidden tab, whose title must still tell the turn. So the room's tab
 * that was seen last goes on listening, and only that one: six streams would block every request.
 * @param {() => void} onReturn
 */
function listenWhileHidden(onReturn) {
  const tabs = new BroadcastChannel("baseball.stream");
  let seenLast = true;
  tabs.postMessage("seen");
  tabs.onmessage = () => {
    seenLast = false;
    if (document.hidden) document.dispatchEvent(new Event("visibilitychange"));
  };
  addEventListener("visibilitychange", (event) => {
    if (document.hidden) return seenLast && event.stopPropagation();
    seenLast = true;
    tabs.postMessage("seen");
    onReturn();
  }, true);
}

const stream = one("#stream");
if (stream) keepOpen(stream);
