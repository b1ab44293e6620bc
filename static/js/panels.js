// Menus and panels are <details>, which work alone. This closes them as people expect.
import { all, field, on, one } from "./dom.js";
import { fill, isShortcut } from "./entry.js";

/**
 * Closes every open menu and panel, except those around an element.
 * @param {Node | null} [except]
 */
export function closePanels(except = null) {
  for (const panel of all("details[name=panel][open]")) {
    if (panel.contains(except)) continue;
    const held = panel.contains(document.activeElement);
    panel.removeAttribute("open");
    if (held) (field() ?? panel.querySelector("summary"))?.focus();
  }
}

on("click", "html", (_, event) => closePanels(/** @type {Node} */ (event.target)));

on("keydown", "body", (_, event) => {
  // A digit goes to the slots, which a panel would hide.
  if (event.key === "Escape" || (/^\d$/.test(event.key) && document.activeElement === field())) closePanels();
  const hint = one(".hint > summary");
  if (hint && isShortcut(event, "H")) {
    event.preventDefault();
    hint.click();
    hint.focus();
  } else if (one(".pencil") && isShortcut(event, "M")) {
    event.preventDefault();
    one(".pencil")?.click();
  }
});

on("click", "[data-hint] button", (button) => {
  fill(button.closest("[data-hint]")?.getAttribute("data-hint") ?? "");
  closePanels();
});
