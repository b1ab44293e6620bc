// What the first four taps do not need. Every page loads it, but a new solo board only when loader.js says.
import "./hint.js";
import "./memo.js";
import "./panels.js";
import "./park.js";
import "./share.js";
import "./shims.js";
import "./sound.js";
import "./translation.js";

// Browsers offer workers only over HTTPS and on localhost. Without one, a page opened with no line is the browser's own.
navigator.serviceWorker?.register(`${document.body.dataset.worker}`, { updateViaCache: "all" }).catch(() => {});
