// Keeps one player's traces from the next on a shared device.
import { one } from "./dom.js";
import { tryStorage } from "./storage.js";

// The server sets this cookie when the browser changes players.
if (document.cookie.includes("nb_wipe=")) {
  tryStorage(() => {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) if (key.startsWith("baseball.")) storage.removeItem(key);
    }
  });
  document.cookie = `nb_wipe=;max-age=0;path=${one("[data-wipe]")?.dataset.wipe}`;
}

// A page whose address is a secret leaves another in its place, or Back would offer it to the next player.
const harmless = one("[data-harmless]")?.dataset.harmless;
if (harmless) {
  const hide = () => history.replaceState(null, "", harmless);
  addEventListener("submit", hide);
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && hide());
  addEventListener("pagehide", hide);
}
