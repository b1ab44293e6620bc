/**
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const one = (selector) => document.querySelector(selector);

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export const all = (selector) => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(selector))];

export const field = () => /** @type {HTMLInputElement | null} */ (one(".slots input"));

/** Whether the page is plain forms: its scripts have not started, or have failed. */
export const plain = () => document.body.classList.contains("plain");

/**
 * Whether a key is pressed as part of the browser's or the system's own shortcut.
 * @param {KeyboardEvent} event
 */
export const isChord = (event) => event.ctrlKey || event.metaKey || event.altKey;

/**
 * Listens on the document, since swaps replace the elements.
 * @template {keyof DocumentEventMap} K
 * @param {K} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: DocumentEventMap[K]) => void} handle
 */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element && !plain()) handle(/** @type {HTMLElement} */ (element), event);
  });
}

/**
 * What htmx tells of a request.
 * @typedef {object} Exchange
 * @property {HTMLElement} sourceElement
 * @property {{method: string, action: string, body: URLSearchParams | null, signal: AbortSignal, timeout?: number}} request
 * @property {number} [requestTimeout] the timer that would abort it
 * @property {() => Promise<Response>} [fetch] sends it
 * @property {{status: number, headers: Headers}} [response]
 * @property {string} text
 */

/**
 * @param {string} name
 * @param {(exchange: Exchange, event: Event) => void} handle
 */
export function onHtmx(name, handle) {
  document.addEventListener(`htmx:${name}`, (event) => {
    const { ctx } = /** @type {CustomEvent<{ctx?: Exchange}>} */ (event).detail;
    if (ctx) handle(ctx, event);
  });
}

/**
 * The bundles share no variable, so they talk by these events on the document.
 * @typedef {{
 *   "line:doubt": void,
 *   "line:up": boolean,
 *   "line:stream": boolean,
 *   "entry:paint": void,
 *   "entry:fill": string,
 *   "panels:close": Node | null,
 * }} News
 * "line:doubt" asks for a check of the line. "line:up" ends one, and says whether the line had been dead.
 * "line:stream" says whether a room's stream is live.
 */

/**
 * @template {keyof News} K
 * @param {K} name
 * @param {News[K]} [detail]
 */
export const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

/**
 * @template {keyof News} K
 * @param {K} name
 * @param {(detail: News[K]) => void} handle
 */
export const hear = (name, handle) => document.addEventListener(name, (event) => handle(/** @type {CustomEvent<News[K]>} */ (event).detail));

/**
 * Sets an attribute, or removes it when there is no value.
 * @param {Element} element
 * @param {string} name
 * @param {string | false | undefined} value
 */
export function set(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}
