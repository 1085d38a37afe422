/** Connects the N-Queens section's buttons and keys to what they do, and its state to the view. */

import { find, findAs, onClick } from "../dom.js";
import { clear, resize, showSolution, store, tasks, toggleQueen } from "./state.js";
import { drawQueens, grid } from "./view.js";

export function startQueens() {
  store.watch(drawQueens);
  const size = findAs("#n", HTMLInputElement);
  size.addEventListener("change", () => resize(size.valueAsNumber));

  const squares = find("#squares");
  squares.addEventListener("click", (event) => grid.indexOf(event) >= 0 && toggleQueen(grid.indexOf(event)));
  squares.addEventListener("keydown", (event) => {
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      toggleQueen(store.state.cursor);
    }
  });

  onClick("#complete", () => showSolution(0));
  onClick("#next", () => showSolution(store.state.shown + 1));
  onClick("#previous", () => store.state.shown > 0 && showSolution(store.state.shown - 1));
  onClick("#clear", clear);
  onClick("#queens .cancel", () => tasks.cancel());
}
