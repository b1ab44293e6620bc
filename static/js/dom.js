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

/** Whether the page is plain forms: its scripts have not started, or have failed. */
export const plain = () => document.body.classList.contains("plain");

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
 * @property {{method: string, action: string, body: URLSearchParams | null}} request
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
 * Sets an attribute, or removes it when there is no value.
 * @param {Element} element
 * @param {string} name
 * @param {string | false | undefined} value
 */
export function set(element, name, value) {
  if (value) element.setAttribute(name, value);
  else element.removeAttribute(name);
}
