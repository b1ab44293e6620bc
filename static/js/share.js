// Sharing tries the share sheet, then the clipboard, and else opens the text to be copied by hand.
import { on, one } from "./dom.js";

const COPIED_FOR_MS = 2000;

/**
 * @param {string} text
 * @returns {Promise<"shared" | "copied" | "failed">}
 */
async function send(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "shared"; // the player changed their mind
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

on("click", ".share:not([open]) > summary", async (summary, event) => {
  const text = summary.parentElement?.querySelector("textarea");
  const label = summary.firstElementChild;
  if (!text || !label) return;
  event.preventDefault();
  const outcome = await send(text.value);
  if (outcome === "failed") {
    summary.parentElement?.setAttribute("open", "");
    text.select();
    text.scrollIntoView({ block: "nearest" });
  } else if (outcome === "copied") {
    const { copied = "", label: resting = label.textContent } = summary.dataset;
    summary.dataset.label = resting ?? "";
    label.textContent = copied;
    one("#status")?.replaceChildren(copied);
    setTimeout(() => (label.textContent = resting), COPIED_FOR_MS);
  }
});
