// Menus and sheets are <details>, which work alone. This closes them as people expect.
import { all, on, one } from "./dom.js";
import { field, fill, isShortcut } from "./entry.js";

/**
 * Closes every open menu and sheet, except those around an element.
 * @param {Node | null} [except]
 */
export function closeSheets(except = null) {
  for (const sheet of all("details[name=sheet][open]")) {
    if (sheet.contains(except)) continue;
    const held = sheet.contains(document.activeElement);
    sheet.removeAttribute("open");
    if (held) (field() ?? sheet.querySelector("summary"))?.focus();
  }
}

on("click", "html", (_, event) => closeSheets(/** @type {Node} */ (event.target)));

on("keydown", "body", (_, event) => {
  // A digit goes to the slots, which a sheet would hide.
  if (event.key === "Escape" || (/^\d$/.test(event.key) && document.activeElement === field())) closeSheets();
  const hint = one(".hint > summary");
  if (hint && isShortcut(event, "H")) {
    event.preventDefault();
    hint.click();
    hint.focus();
  }
});

on("click", "[data-hint] button", (button) => {
  fill(button.closest("[data-hint]")?.getAttribute("data-hint") ?? "");
  closeSheets();
});
