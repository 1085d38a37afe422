/** The state of the N-Queens section, and what its controls do to it. */

import { fetchJson } from "../api.js";
import { cellAt } from "../cells.js";
import { load, save } from "../storage.js";
import { Store } from "../store.js";
import { Tasks } from "../tasks.js";

/**
 * The solutions that hold the user's queens, as far as they have been fetched.
 * @typedef {object} Solutions
 * @property {number[][]} columns for each solution, the column of each row's queen
 * @property {boolean} areAll
 * @property {string} [nextPage] only for an empty board, whose solutions come in pages
 */

/**
 * @typedef {object} State
 * @property {number} n
 * @property {number[]} placed the squares of the user's queens
 * @property {number} cursor
 * @property {Solutions} [solutions]
 * @property {number} shown the index of the solution on the board, or -1
 * @property {string} [error]
 * @property {boolean} busy
 */

const LARGEST = 64;
const PAGE = 100;
/** The API gives no more completions of one board than this. */
const MOST_COMPLETIONS = 1000;

const saved = load("queens");

export const store = new Store(
  /** @type {State} */ ({ n: 8, placed: [], cursor: 0, shown: -1, busy: false, ...(isSize(saved?.n) ? saved : {}) }),
);

export const tasks = new Tasks(
  (busy) => store.update({ busy }),
  (error) => store.update({ error }),
);

/** @param {number} n */
export function resize(n) {
  if (isSize(n)) setBoard(n, [], 0);
  else store.update({ error: `The size must be a whole number from 1 to ${LARGEST}.` });
}

/** @param {number} square */
export function toggleQueen(square) {
  const { n, placed } = store.state;
  setBoard(n, placed.includes(square) ? placed.filter((other) => other !== square) : [...placed, square], square);
}

export const clear = () => setBoard(store.state.n, [], store.state.cursor);

/** @type {(n: number, placed: number[], cursor: number) => void} */
function setBoard(n, placed, cursor) {
  tasks.cancel();
  store.update({ n, placed, cursor, solutions: undefined, shown: -1, error: undefined });
  save("queens", { n, placed });
}

/** @param {number} index of a solution; after the last comes the first */
export function showSolution(index) {
  tasks.run(async (signal) => {
    let { solutions } = store.state;
    while (!solutions || (index >= solutions.columns.length && canFetchMore(solutions))) {
      solutions = await fetchMore(solutions, signal);
    }
    const count = solutions.columns.length;
    store.update({ solutions, shown: count ? index % count : -1, error: undefined });
  });
}

/** @param {Solutions} solutions */
const canFetchMore = ({ columns, areAll, nextPage }) => !areAll && (Boolean(nextPage) || columns.length < MOST_COMPLETIONS);

/** @type {(known: Solutions | undefined, signal: AbortSignal) => Promise<Solutions>} */
async function fetchMore(known, signal) {
  const { n, placed } = store.state;
  const before = known?.columns ?? [];
  if (!placed.length) {
    const page = await fetchJson({ path: known?.nextPage ?? `queens/${n}?layout=columns&limit=${PAGE}` }, signal);
    return { columns: [...before, ...page.columns], areAll: !page.next, nextPage: page.next };
  }
  // Completions have no cursor, so a longer list is asked for.
  const limit = Math.min(MOST_COMPLETIONS, Math.max(PAGE, 4 * before.length));
  const body = { queens: placed.map((square) => cellAt(square, n)) };
  const reply = await fetchJson({ path: `queens/${n}/solve?layout=columns&limit=${limit}`, body }, signal);
  return { columns: reply.columns, areAll: reply.complete };
}

/** @param {number} n */
function isSize(n) {
  return Number.isInteger(n) && n >= 1 && n <= LARGEST;
}
