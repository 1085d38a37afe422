/** The keys of the Sudoku grid, other than those that move the cursor. */

import { SYMBOLS } from "./game.js";
import { backspace, erase, togglePencil, write, writeGivenAndMoveOn } from "./moves.js";
import { redo, store, undo } from "./state.js";

const BLANKS = [".", "0", "-", "_", " "];

/** @param {KeyboardEvent} event */
export function handleGridKey(event) {
  const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event);
  if (action) {
    event.preventDefault();
    action();
  }
}

/** @param {KeyboardEvent} event */
export function handleHistoryKey(event) {
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  }
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionOf(event) {
  const { game, pencil } = store.state;
  if (event.key === "Backspace") return backspace;
  if (event.key === "Delete") return erase;
  const digit = digitOf(event);
  if (digit > 0 && digit <= game.size) {
    // On a French keyboard the digits themselves need Shift, which then makes no pencil mark.
    const isShifted = event.shiftKey && !/^\d$/.test(event.key);
    return () => write(digit, pencil || isShifted);
  }
  if (!BLANKS.includes(event.key)) return undefined;
  if (game.mode === "edit") return () => writeGivenAndMoveOn(0);
  return event.key === " " ? togglePencil : erase;
}

/**
 * Shift turns a digit into a sign such as "!", so the key's place on the keyboard counts then. 0 means no digit.
 * @param {KeyboardEvent} event
 */
function digitOf({ key, code, shiftKey }) {
  const symbol = (shiftKey && /^Digit(\d)$/.exec(code)?.[1]) || key.toUpperCase();
  return symbol.length === 1 ? SYMBOLS.indexOf(symbol) + 1 : 0;
}
