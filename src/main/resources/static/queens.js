import { actionsOf, call, cellAt, fillGrid, find, indexOf, nameOf } from "./page.js";

/** @typedef {import("./page.js").Cell} Cell */

const { run, onClick } = actionsOf("#queens");
const board = find("#board", HTMLElement);
const sizeInput = find("#n", HTMLInputElement);
const previous = find("#previous", HTMLButtonElement);

let n = 0;
/** @type {HTMLButtonElement[]} */
let squares = [];
/** @type {Set<number>} The squares that the user has put queens on. */
const placed = new Set();
/** @type {number[][]} The solutions fetched so far. */
let listed = [];
/** @type {string | undefined} */
let nextPage;
let shown = -1;

/** @type {(columns?: number[], clashes?: Cell[]) => void} */
const draw = (columns = [], clashes = []) =>
  squares.forEach((square, index) => {
    const cell = cellAt(index, n);
    const found = columns[cell.row - 1] === cell.column;
    square.classList.toggle("placed", placed.has(index));
    square.classList.toggle("found", found);
    square.classList.toggle("wrong", clashes.some((clash) => indexOf(clash, n) === index));
    square.setAttribute("aria-label", nameOf(cell) + (found || placed.has(index) ? ", queen" : ""));
    square.setAttribute("aria-pressed", String(placed.has(index)));
  });

/** @param {Cell} cell */
function makeSquare(cell) {
  const square = document.createElement("button");
  square.classList.toggle("dark", (cell.row + cell.column) % 2 === 1);
  square.addEventListener("click", () =>
    run(() => {
      if (!placed.delete(indexOf(cell, n))) placed.add(indexOf(cell, n));
      draw();
      return `Queens placed: ${placed.size}.`;
    }),
  );
  return square;
}

function resize() {
  if (!sizeInput.value || !sizeInput.checkValidity()) throw new Error(`This page draws sizes 1 to ${sizeInput.max}.`);
  n = sizeInput.valueAsNumber;
  board.style.setProperty("--n", String(n));
  squares = fillGrid(board, n, makeSquare);
  listed = [];
  nextPage = `queens/${n}?layout=columns&limit=100`;
  shown = -1;
  previous.disabled = true;
  return empty();
}

function empty() {
  placed.clear();
  draw();
  return "Step through the solutions, or place some queens and have the board completed.";
}

/** @param {number} by */
async function step(by) {
  while (shown + by >= listed.length && nextPage) {
    const page = await call(nextPage);
    listed.push(...page.columns);
    nextPage = page.next;
  }
  if (!listed.length) return `There is no solution for size ${n}.`;
  shown = Math.max(0, shown + by) % listed.length;
  previous.disabled = shown === 0;
  placed.clear();
  draw(listed[shown]);
  return `Solution ${shown + 1}${nextPage ? "" : ` of ${listed.length}`}: columns ${listed[shown].join(", ")}.`;
}

onClick("#next", () => step(1));
onClick("#previous", () => step(-1));
onClick("#empty", empty);
onClick("#complete", async () => {
  const reply = await call(`queens/${n}/solve?layout=columns&limit=1`, { queens: [...placed].map((index) => cellAt(index, n)) });
  /** @type {Cell[]} */
  const clashes = reply.conflicts?.flatMap((/** @type {{cells: Cell[]}} */ conflict) => conflict.cells) ?? [];
  draw(reply.columns[0], clashes);
  if (clashes.length) return `These queens attack each other: ${nameOf(...clashes.slice(0, 2))}.`;
  if (reply.status === "NONE") return "No solution has these queens.";
  return `${reply.status === "OK" ? "The only way" : "One of several ways"}: columns ${reply.columns[0].join(", ")}.`;
});
sizeInput.addEventListener("change", () => run(resize));
run(resize);
