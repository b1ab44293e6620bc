// The slots and the keypad. The input's text is the only state; a space in it is an empty slot.
import { all, on, one, set } from "./dom.js";

/** The slot that the next digit goes in. */
let place = 0;

export const field = () => /** @type {HTMLInputElement | null} */ (one(".slots input"));
const size = () => all(".slots span").length;
/** @param {string} text */
const fits = (text) => text.length <= size() && /^[\d ]*$/.test(text);
/** @param {HTMLInputElement} input */
const slotsOf = (input) => [...input.value.padEnd(size())];

/** Draws the slots and dims the keys that cannot be used. */
export function paintEntry() {
  const input = field();
  if (!input) return;
  const text = input.value;
  // A browser too old to show the keypad keeps its own keyboard.
  if (one(".keypad")?.offsetParent) input.inputMode = "none";
  input.parentElement?.classList.toggle("raw", !fits(text));
  all(".slots span").forEach((slot, i) => {
    slot.textContent = text[i] ?? "";
    slot.classList.toggle("at", i === place);
  });
  const typing = !("pencil" in document.body.dataset);
  for (const key of all(".keypad button")) {
    const digit = key.textContent ?? "";
    const unusable = (text.includes(digit) && text[place] !== digit) || place < Number(key.dataset.from ?? 0);
    set(key, "aria-disabled", typing && unusable && "true");
  }
}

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
  input.value = text.replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  moveTo(input, to);
  one("#prompt #notice")?.replaceChildren();
  if (input.value.replaceAll(" ", "").length === size()) input.dispatchEvent(new Event("filled", { bubbles: true }));
}

/** @param {HTMLInputElement} input */
function erase(input) {
  if (!fits(input.value)) return fill(input.value.slice(0, -1));
  const slots = slotsOf(input);
  const before = slots.findLastIndex((digit, i) => digit !== " " && i <= place);
  const at = before < 0 ? slots.findLastIndex((digit) => digit !== " ") : before;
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
  const slots = slotsOf(input).with(place, digit);
  const next = slots.indexOf(" ", place);
  fill(slots.join(""), next < 0 ? undefined : next);
}

// A pressed key leaves the focus in the field, so that Enter sends the guess and not the key again.
on("mousedown", ".keypad, .erase, .send, .pencil, .scopes, .grid", (_, event) => {
  event.preventDefault();
  field()?.focus({ preventScroll: true });
});

on("click", "body:not([data-pencil]) .keypad button:not([aria-disabled]), .erase", (key) => {
  const input = field();
  if (input) key.matches(".erase") ? erase(input) : type(input, key.textContent ?? "");
});

// A double click sent its guess with the first.
on("click", ".send", (_, event) => event.detail > 1 && !field()?.value && event.preventDefault());

on("click", ".slots:not(.raw)", (_, event) => {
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
  if (/** @type {InputEvent} */ (event).isComposing) paintEntry();
  else readTyping(input);
});
on("compositionend", ".slots input", readTyping);

const TEXT_FIELDS = "textarea, input:not([type=radio], .slots *)";

on("keydown", "body", (_, event) => {
  const input = field();
  const target = /** @type {Element} */ (event.target);
  if (!input || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target.matches(TEXT_FIELDS)) return;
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
