// The slots and the keypad. The input's text is the only state; a space in it is an empty slot.
import { all, field, hear, isChord, on, onHtmx, one, set } from "./dom.js";

/** The slot that the next digit goes in. */
let place = 0;
/** The text of the move that awaits its answer. The slots show it faintly until the next is begun. */
let sent = "";
/**
 * The text when a shortcut was pressed, whose letter an input method types whatever the page says.
 * @type {string | undefined}
 */
let beforeShortcut;

const size = () => all(".slots span").length;
/** @param {string} text */
const fits = (text) => text.length <= size() && /^[\d ]*$/.test(text);
/** @param {HTMLInputElement} input */
const slotsOf = (input) => [...input.value.padEnd(size())];

/** Draws the slots and dims the keys that cannot be used. */
function paintEntry() {
  const input = field();
  if (!input) return;
  const text = input.value;
  input.inputMode = "none";
  input.parentElement?.classList.toggle("drawn", fits(text));
  input.parentElement?.classList.toggle("sent", Boolean(sent));
  all(".slots span").forEach((slot, i) => {
    slot.textContent = (sent || text)[i] ?? "";
    slot.classList.toggle("at", i === place);
  });
  const typing = !("pencil" in document.body.dataset);
  for (const key of all(".keypad button")) {
    const digit = key.textContent ?? "";
    const unusable = (text.includes(digit) && text[place] !== digit) || place < Number(key.dataset.from ?? 0);
    set(key, "aria-disabled", typing && unusable && "true");
  }
}

hear("entry:paint", paintEntry);
hear("entry:fill", fill);

/**
 * Selects a slot, so that a key of either keyboard replaces its digit.
 * @param {HTMLInputElement} input
 * @param {number} to
 */
function moveTo(input, to) {
  place = to;
  if (fits(input.value)) {
    const text = input.value.trimEnd().padEnd(to);
    if (text !== input.value) input.value = text;
    input.setSelectionRange(to, to + 1);
  }
  paintEntry();
}

/**
 * Replaces the text, and goes to the first empty slot unless told otherwise.
 * @param {string} text
 * @param {number} [to]
 */
export function fill(text, to = `${text} `.indexOf(" ")) {
  const input = field();
  if (!input) return;
  sent = "";
  input.value = text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  moveTo(input, to);
  one("#prompt #notice")?.replaceChildren();
  if (input.value.replaceAll(" ", "").length === size()) input.dispatchEvent(new Event("filled", { bubbles: true }));
}

/** @param {HTMLInputElement} input */
function erase(input) {
  if (!fits(input.value)) return fill(input.value.slice(0, -1));
  const slots = slotsOf(input);
  const upToPlace = input.value.slice(0, place + 1).trimEnd();
  const at = (upToPlace || input.value.trimEnd()).length - 1;
  if (at >= 0) slots[at] = " ";
  fill(slots.join(""), Math.max(at, 0));
}

/**
 * @param {HTMLInputElement} input
 * @param {string} digit
 */
function type(input, digit) {
  if (!fits(input.value)) return fill(digit);
  if (place >= size()) return;
  const slots = slotsOf(input);
  slots[place] = digit;
  const next = slots.indexOf(" ", place);
  fill(slots.join(""), next < 0 ? undefined : next);
}

// A pressed key leaves the focus in the field, so that Enter sends the guess and not the key again.
on("mousedown", ".keypad, .erase, .send, .pencil, .scopes, .grid, .sound", (_, event) => {
  event.preventDefault();
  field()?.focus({ preventScroll: true });
});

on("click", "body:not([data-pencil]) .keypad button:not([aria-disabled]), .erase", (key) => {
  const input = field();
  if (input) key.matches(".erase") ? erase(input) : type(input, key.textContent ?? "");
});

// Sending frees the slots at once, so that taps during a slow reply begin the next guess.
/** @type {import("./dom.js").Exchange} */
let sending;
onHtmx("before:request", (exchange) => {
  if (exchange.sourceElement.id !== "entry") return;
  sending = exchange;
  const text = field()?.value ?? "";
  fill("");
  if (fits(text)) sent = text;
  paintEntry();
});
onHtmx("finally:request", (exchange) => {
  if (exchange !== sending || !sent) return;
  sent = "";
  paintEntry();
});

on("click", ".slots.drawn", (_, event) => {
  const input = field();
  const tapped = all(".slots span").findIndex((slot) => event.clientX <= slot.getBoundingClientRect().right);
  if (input && tapped >= 0) moveTo(input, tapped);
});

/** @param {HTMLElement} element */
function readTyping(element) {
  const input = /** @type {HTMLInputElement} */ (element);
  fill(input.value, input.selectionStart ?? 0);
}
on("input", ".slots input", (input, event) => {
  if (beforeShortcut !== undefined) fill(beforeShortcut);
  else if (/** @type {InputEvent} */ (event).isComposing) paintEntry();
  else readTyping(input);
});
on("compositionend", ".slots input", readTyping);

/**
 * Reports whether a key pressed in the field is a letter's shortcut. Under a
 * layout without Latin letters, such as Korean, the key's position counts.
 * @param {KeyboardEvent} event
 * @param {string} letter in upper case
 */
function isShortcut(event, letter) {
  if (event.target !== field() || isChord(event)) return false;
  const pressed = /^[ -~]$/.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
  if (pressed !== `Key${letter}`) return false;
  if (event.keyCode === 229) beforeShortcut = field()?.value;
  return true;
}
addEventListener("keydown", () => (beforeShortcut = undefined), true);

on("keydown", "body", (_, event) => {
  const hint = one(".hint > summary");
  const pencil = one(".pencil");
  if (hint && isShortcut(event, "H")) {
    hint.click();
    hint.focus();
  } else if (pencil && isShortcut(event, "M")) pencil.click();
  else return;
  event.preventDefault();
});

const TEXT_FIELDS = "textarea, input:not([type=radio], .slots *)";

on("keydown", "body", (_, event) => {
  const input = field();
  const target = /** @type {Element} */ (event.target);
  if (!input || event.defaultPrevented || isChord(event) || target.matches(TEXT_FIELDS)) return;
  if (/^(\d|Backspace)$/.test(event.key) || target === document.body) {
    if (event.key !== "Tab") input.focus({ preventScroll: true });
  }
  if (document.activeElement !== input) return;
  // The Enter that ends a composition is not the Enter that sends. Safari marks it with 229 alone.
  if (event.isComposing || event.keyCode === 229) {
    if (event.key === "Enter") event.preventDefault();
    return;
  }
  if (!fits(input.value) || (input.selectionEnd ?? 0) - (input.selectionStart ?? 0) > 1) return;
  const to = { ArrowLeft: Math.max(place - 1, 0), ArrowRight: Math.min(place + 1, size()), Home: 0, End: size() }[event.key];
  if (to !== undefined) moveTo(input, to);
  else if (/^(Backspace|Delete)$/.test(event.key)) erase(input);
  // A digit too many is typed as text, for the server to refuse. A space would leave a slot empty.
  else if (/^\d$/.test(event.key) && place < size()) type(input, event.key);
  else if (event.key !== " ") return;
  event.preventDefault();
});

on("paste", "body", (_, event) => {
  beforeShortcut = undefined;
  const text = event.clipboardData?.getData("text") ?? "";
  const target = /** @type {Element} */ (event.target);
  if (!field() || target.matches(TEXT_FIELDS) || (target === field() && text.length < size())) return;
  event.preventDefault();
  field()?.focus();
  fill(text.trim(), text.trim().length);
});

/** Takes up a field that is new on the page, with whatever text it came with. */
export function adoptEntry() {
  const input = field();
  if (input && input.inputMode !== "none") moveTo(input, input.value.length);
  else paintEntry();
}
