/** Draws the N-Queens board and says what is on it. */

import { cellAt, nameOf } from "../cells.js";
import { find, findAs, setAvailable } from "../dom.js";
import { Grid } from "../grid.js";
import { showMessage } from "../message.js";
import { counted, listed } from "../wording.js";
import { store } from "./state.js";

/** @typedef {import("./state.js").State} State */

export const grid = new Grid(find("#squares"), (cursor) => cursor !== store.state.cursor && store.update({ cursor }));

/** @param {State} state */
export function drawQueens(state) {
  const { n, placed, cursor, solutions, shown, busy } = state;
  const attacked = placed.filter((square) => placed.some((other) => attacks(square, other, n)));
  grid.show(n, cursor);
  grid.cells.forEach((square, index) => {
    const cell = cellAt(index, n);
    const isPlaced = placed.includes(index);
    const isFound = !isPlaced && solutions?.columns[shown]?.[cell.row - 1] === cell.column;
    const isAttacked = attacked.includes(index);
    const classes = { dark: (cell.row + cell.column) % 2 === 1, placed: isPlaced, found: isFound, wrong: isAttacked };
    Object.entries(classes).forEach(([name, isOn]) => square.classList.toggle(name, isOn));
    const words = [nameOf(cell), isPlaced && "your queen", isFound && "queen", isAttacked && "attacked"];
    square.setAttribute("aria-label", words.filter(Boolean).join(", "));
  });
  findAs("#n", HTMLInputElement).value = String(n);
  setAvailable("#previous", shown > 0);
  showMessage("#queens", messageOf(state, attacked), busy);
}

/** @type {(one: number, other: number, n: number) => boolean} */
function attacks(one, other, n) {
  const down = Math.abs(Math.floor(one / n) - Math.floor(other / n));
  const across = Math.abs((one % n) - (other % n));
  return one !== other && (down === 0 || across === 0 || down === across);
}

/** @type {(state: State, attacked: number[]) => import("../message.js").Message} */
function messageOf({ n, placed, solutions, shown, error }, attacked) {
  if (error) return { text: error, tone: "error" };
  if (attacked.length) {
    const names = listed(attacked.map((square) => nameOf(cellAt(square, n))));
    return { text: `The queens in ${names} attack each other.`, tone: "error" };
  }
  if (placed.length === n) return { text: "Solved. Well done!", tone: "good" };
  if (!solutions) {
    const advice = "Place some queens and have the board completed, or step through all the solutions with Next.";
    return { text: placed.length ? `You have placed ${counted(placed.length, "queen")} of ${n}.` : advice };
  }
  if (shown < 0) {
    return { text: placed.length ? "No solution holds these queens." : `A board of size ${n} has no solution.`, tone: "error" };
  }
  const total = solutions.areAll ? ` of ${solutions.columns.length}` : "";
  return { text: `${placed.length ? "Completion" : "Solution"} ${shown + 1}${total}: columns ${solutions.columns[shown].join(", ")}.` };
}
