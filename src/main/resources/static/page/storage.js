/**
 * Keeps values in the browser. A tab reads its own copy first, so that two tabs can hold two games, and a new tab
 * starts from the copy that was saved last.
 *
 * People keep their games here, so a later release must still read what this one saves.
 */

const PREFIX = "backtrack.1.";

/**
 * @param {string} name
 * @returns {any} undefined if there is no such value
 */
export function load(name) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? localStorage.getItem(PREFIX + name) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function save(name, value) {
  const text = JSON.stringify(value);
  try {
    sessionStorage.setItem(PREFIX + name, text);
    localStorage.setItem(PREFIX + name, text);
  } catch {
    // Storage is full or forbidden. The page still works, but forgets on a reload.
  }
}
