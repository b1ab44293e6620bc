// Menus and panels are <details>, which work alone. This closes them as people expect.
import { all, field, hear, on, tell } from "./dom.js";

/**
 * Closes every open menu and panel, except those around an element.
 * @param {Node | null} [except]
 */
function closePanels(except = null) {
  for (const panel of all("details[name=panel][open]")) {
    if (panel.contains(except)) continue;
    const held = panel.contains(document.activeElement);
    panel.removeAttribute("open");
    if (held) (field() ?? panel.querySelector("summary"))?.focus();
  }
}

on("click", "html", (_, event) => closePanels(/** @type {Node} */ (event.target)));

hear("panels:close", closePanels);

on("keydown", "body", (_, event) => {
  // A digit goes to the slots, which a panel would hide.
  if (event.key === "Escape" || (/^\d$/.test(event.key) && document.activeElement === field())) closePanels();
});

on("click", "[data-hint] button", (button) => {
  tell("entry:fill", button.closest("[data-hint]")?.getAttribute("data-hint") ?? "");
  closePanels();
});
