/** Links that open a puzzle: /?puzzle=… with anything that the service can read. */

import { rowsOf } from "../cells.js";
import { lineOf } from "./requests.js";

/** Servers refuse long addresses. A longer puzzle goes after a "#", which the browser does not send. */
const LONGEST_QUERY = 4000;

/** @param {import("./game.js").Game} game */
export function linkTo({ size, givens, rules }) {
  // Above size 9, letters could be read in more than one alphabet, and numbers cannot.
  const puzzle = size > 9 ? rowsOf(givens, size) : lineOf(givens);
  const text = rules || size > 9 ? JSON.stringify({ puzzle, rules }, withShortCells) : lineOf(givens);
  const query = String(new URLSearchParams({ puzzle: text }));
  // Chat programs take a link's last full stop for the end of a sentence.
  return `${location.origin}${location.pathname}${query.length > LONGEST_QUERY ? "#" : "?"}${query.replace(/\.$/, "0")}`;
}

/** @type {(key: string, value: any) => unknown} */
const withShortCells = (_, value) => (value?.row && value.column ? `r${value.row}c${value.column}` : value);

/** The puzzle in the page's address, if it has one. */
export function linkedPuzzle() {
  const [query, fragment] = [location.search, location.hash].map((part) => new URLSearchParams(part.slice(1)));
  return query.get("puzzle") ?? fragment.get("puzzle") ?? undefined;
}

/** Takes the puzzle out of the address, so that a reload keeps whichever game is being played by then. */
export const forgetLink = () => history.replaceState(null, "", location.pathname);
