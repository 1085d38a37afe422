/** The whole state of the Sudoku section, its history, and what is kept of it over a reload. */

import { load, save } from "../storage.js";
import { Store } from "../store.js";
import { Tasks } from "../tasks.js";
import { emptyGame, holdsWork } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * A button under a message, which changes to another game.
 * @typedef {{label: string, game: Game, andThen?: "hint" | "check"}} Offer
 */

/**
 * What the page says about the game. It is dropped whenever the game changes, so it is never out of date.
 * @typedef {object} Feedback
 * @property {string} text
 * @property {"good" | "error"} [tone]
 * @property {number[]} [wrong] the cells to show in red
 * @property {number[]} [highlighted] the cells to show in yellow
 * @property {string[]} [answers] for each cell, what to show in place of the player's entry
 * @property {string} [picture] a hint as SVG, which is shown in place of the grid
 * @property {Offer[]} [offers]
 */

/**
 * @typedef {object} State
 * @property {Game} game
 * @property {Game[]} past for Undo, oldest first
 * @property {Game[]} future for Redo, next first
 * @property {Game} [lastGame] the latest game with work in it that another has replaced
 * @property {Feedback} [feedback]
 * @property {number} cursor
 * @property {boolean} pencil
 * @property {boolean} busy whether a slow call is on its way
 * @property {boolean} welcome whether a first visitor has yet to choose between the opening puzzle and their own
 * @property {import("./recipes.js").Recipe} recipe what New and the book will make
 */

const UNDO_STEPS = 1000;
const SAVED_UNDO_STEPS = 20;

const saved = load("sudoku");

/** Whether the page has opened with a game from an earlier visit. */
export const isResumed = isGame(saved?.game);

export const store = new Store(
  /** @type {State} */ ({
    game: emptyGame(9),
    past: [],
    future: [],
    cursor: 0,
    pencil: false,
    busy: false,
    welcome: false,
    recipe: { variant: "classic", size: 9, level: "medium" },
    ...(isResumed ? saved : {}),
  }),
);

export const tasks = new Tasks(
  (busy) => store.update({ busy }),
  (text) => showFeedback({ text, tone: "error" }),
);

/** @param {Feedback | undefined} feedback */
export const showFeedback = (feedback) => store.update({ feedback });

/**
 * Changes the game, as a step that can be undone.
 * @param {Game} game
 * @param {Partial<State>} [more]
 */
export function changeGame(game, more) {
  const { past, game: before } = store.state;
  setGame(game, { past: [...past, before].slice(-UNDO_STEPS), future: [], ...more });
}

/**
 * Changes to another puzzle, and keeps the way back to the one before it.
 * @param {Game} game
 * @param {Feedback} [feedback]
 */
export function replacePuzzle(game, feedback) {
  const { game: before, lastGame } = store.state;
  changeGame(game, { lastGame: holdsWork(before) ? before : lastGame, feedback, cursor: 0 });
}

export function returnToLastGame() {
  const { game, lastGame } = store.state;
  if (lastGame) changeGame(lastGame, { lastGame: game, cursor: 0 });
}

export function undo() {
  const { game, past, future } = store.state;
  const previous = past.at(-1);
  if (previous) setGame(previous, { past: past.slice(0, -1), future: [game, ...future] });
}

export function redo() {
  const { game, past, future } = store.state;
  if (future.length) setGame(future[0], { past: [...past, game], future: future.slice(1) });
}

/**
 * Every change of game comes through here. A reply that is still on its way is about the old game, so it is cancelled.
 * @param {Game} game
 * @param {Partial<State>} more
 */
function setGame(game, more) {
  tasks.cancel();
  const cursor = game.size === store.state.game.size ? store.state.cursor : 0;
  store.update({ game, cursor, feedback: undefined, welcome: false, ...more });
}

/** @param {State} state */
export function saveState({ game, past, lastGame, cursor, welcome, recipe }) {
  const isBlank = !past.length && !game.rules && !game.givens.some(Boolean);
  if (!isBlank) save("sudoku", { game, past: past.slice(-SAVED_UNDO_STEPS), lastGame, cursor, welcome, recipe });
}

/** @param {any} game */
function isGame(game) {
  return ["givens", "entries", "notes", "ruledOut"].every((list) => game?.[list]?.length === game?.size ** 2);
}
