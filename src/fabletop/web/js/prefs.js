// What this browser remembers. Storage may be switched off, and then it remembers until the page closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {"localStorage" | "sessionStorage"} [store]
 */
export function recall(key, store = "localStorage") {
  try {
    return window[store].getItem(key) ?? unsaved.get(key) ?? "";
  } catch {
    return unsaved.get(key) ?? "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @param {"localStorage" | "sessionStorage"} [store]
 */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(key, value);
  } catch {
    unsaved.set(key, value);
  }
}
