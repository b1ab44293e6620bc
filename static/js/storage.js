// Storage may be blocked, full or damaged. Whatever was to be kept then lasts only as long as the page.

/**
 * @template T
 * @param {() => T} use reads or writes storage
 * @returns {T | undefined} nothing if that failed
 */
export function tryStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}
