/** Draws the digits, pencil marks and highlights in the cells that lie over the service's drawing. */

import { element, find } from "../../dom.js";
import { Grid } from "../../grid.js";
import { digitsOf, shownDigits, symbolOf } from "../game.js";
import { isRepeated, seesEachOther } from "../houses.js";
import { store } from "../state.js";
import { describeCell } from "./speech.js";

/** @typedef {import("../state.js").State} State */

/** These rules depend on whether a dot is black or white, so their drawing is never inverted for a dark page. */
const DOTS = ["DIFFERENCE", "RATIO"];

const grid = new Grid(find("#grid"), (cursor) => cursor !== store.state.cursor && store.update({ cursor }));

export const focusGrid = () => grid.cells[store.state.cursor].focus();

/** @param {State} state */
export function drawBoard(state) {
  const { game, cursor, feedback, welcome } = state;
  const section = find("#sudoku");
  section.classList.toggle("hinting", Boolean(feedback?.picture));
  section.classList.toggle("has-cages", Boolean(game.rules?.cages));
  section.classList.toggle("has-dots", Boolean(game.rules?.constraints?.some((rule) => DOTS.includes(rule.type))));
  section.style.setProperty("--note-columns", String(Math.ceil(Math.sqrt(game.size))));
  find("#welcome").hidden = !welcome;
  find("#board").inert = welcome;

  grid.show(game.size, cursor);
  const digits = shownDigits(game);
  grid.cells.forEach((cell, index) => drawCell(cell, index, state, digits));
}

/** @type {(cell: HTMLElement, index: number, state: State, digits: number[]) => void} */
function drawCell(cell, index, { game, cursor, feedback, welcome }, digits) {
  const answer = game.givens[index] ? undefined : feedback?.answers?.[index];
  const text = answer ?? symbolOf(digits[index]);
  const notes = text || game.mode === "edit" ? [] : game.notes[index];
  const isWrong = Boolean(feedback?.wrong?.includes(index));
  const isRepeat = !feedback?.answers && isRepeated(game, digits, index);
  const isHighlighted = Boolean(feedback?.highlighted?.includes(index));
  const classes = {
    given: game.givens[index] !== 0,
    answer: answer !== undefined && answer !== symbolOf(digits[index]),
    either: text.length > 1,
    wrong: isWrong,
    repeated: isRepeat,
    highlighted: isHighlighted,
    cursor: !welcome && index === cursor,
    seen: !welcome && seesEachOther(game, cursor, index),
    same: !welcome && digits[index] !== 0 && digits[index] === digits[cursor],
  };
  Object.entries(classes).forEach(([name, isOn]) => cell.classList.toggle(name, isOn));
  cell.setAttribute("aria-label", describeCell(game, index, { text, notes, isWrong, isRepeat, isHighlighted }));
  cell.setAttribute("aria-selected", String(index === cursor));

  // A cell's content is replaced only if it has changed, because replacing the element under a finger would swallow the
  // tap.
  const content = `${text}:${notes}`;
  if (cell.dataset.content !== content) {
    cell.dataset.content = content;
    const places = () => digitsOf(game).map((digit) => element("span", {}, notes.includes(digit) ? symbolOf(digit) : ""));
    cell.replaceChildren(notes.length ? element("div", { class: "notes", "aria-hidden": "true" }, ...places()) : text);
  }
}
