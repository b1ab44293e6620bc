// In a live room and on the projector people watch without touching, so the screen stays on. It needs HTTPS or localhost.
import { one } from "./dom.js";

/** The browser lets go whenever the page is hidden, and may refuse to save its battery. */
function keepAwake() {
  if (!document.hidden && "wakeLock" in navigator) navigator.wakeLock.request("screen").catch(() => {});
}

if (one("#stream") && one("#board, .screen")) {
  keepAwake();
  document.addEventListener("visibilitychange", keepAwake);
}
