// A fold or a question at the foot of the screen would open out of sight.
import { on } from "./dom.js";

on("click", ":is(.fold, .confirm):not([open]) > summary", ({ parentElement: fold }, event) => {
  // The browser would open it only after this, when it is too late to measure.
  event.preventDefault();
  fold?.setAttribute("open", "");
  fold?.scrollIntoView({ block: "nearest" });
});
